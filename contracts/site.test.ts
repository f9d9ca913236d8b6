import { expect, test } from "vitest";
import { serviceTitleIn } from "./site.ts";

const formerServices = {
  audit: [
    { title: "Audits", until: "2030-01-01T00:00:00Z" },
    { title: "Reviews", until: "2031-01-01T00:00:00Z" },
  ],
};
const services = [{ slug: "audit", path: "/assurance", title: "Assurance", tagline: null, group: null }];

test.each([
  ["audit", "2029-06-01", services, "Audits"],
  ["audit", "2030-06-01", services, "Reviews"],
  ["audit", "2031-06-01", services, "Assurance"],
  ["audit", "2031-06-01", [], "Reviews"],
  ["constructor", "2031-06-01", services, "constructor"],
])("a lead about %s on %s keeps the name of that day (%#)", (slug, at, services, title) => {
  expect(serviceTitleIn({ services, formerServices }, slug, at)).toBe(title);
});
