import { expect, test } from "vitest";
import { allowedHop } from "./fetch-outside.ts";

const deployed = { SITE_URL: "https://www.example.com" };
const first = "https://old.example/uploads/a.jpg";

test("a redirect is followed to a public https address, which may be relative", () => {
  expect(allowedHop(deployed, "b.jpg", first)).toBe("https://old.example/uploads/b.jpg");
  expect(allowedHop(deployed, "//cdn.example/a.jpg", first)).toBe("https://cdn.example/a.jpg");
});

test.each([
  ["http://old.example/a.jpg", /https/],
  ["https://192.0.2.1/a.jpg", /public host name/],
  ["//files.internal/a.jpg", /public host name/],
  ["http://localhost/a.jpg", /loopback/],
  ["https://user:secret@old.example/a.jpg", /password/],
  ["file:///a.jpg", /web address/],
])("%s is refused, as the first address and as a later one", (address, cause) => {
  expect(() => allowedHop(deployed, address, first)).toThrow(cause);
  expect(() => allowedHop(deployed, new URL(address, first).href)).toThrow(cause);
});
