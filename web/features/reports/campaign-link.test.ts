import { expect, test } from "vitest";
import { campaignLink } from "./campaign-link.ts";

const link = (page, tags = { campaign: " Spring Offer! ", medium: "" }) =>
  campaignLink("https://example.com", page, tags);

test.each([
  "/siem#faq",
  "siem#faq",
  "example.com/siem#faq",
  " https://example.com/siem?utm_campaign=old&utm_medium=x#faq",
])("%s gives one link", (page) => {
  expect(link(page)).toBe("https://example.com/siem?utm_campaign=spring-offer#faq");
});

test("a page of another site gives none", () => {
  expect(["https://example.org/", "//example.org", "javascript:x()"].map((page) => link(page))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("a local site's address can be pasted without its scheme", () => {
  expect(campaignLink("http://localhost:8787", "localhost:8787/siem", {})).toBe("http://localhost:8787/siem");
});
