import { expect, test } from "vitest";
import { fillSavedReply, replyFormSchema } from "./inbox.ts";

const reply = (fields) => replyFormSchema.safeParse({ subject: "A", text: "B", ...fields });

test.each([
  "a@example.com, B@example.com",
  " a@example.com;b@example.com; ",
  '"Sample, Ann" <a@example.com>, Bo Sample <b@example.com>',
  ["a@example.com", "b@example.com", "A@example.com"],
])("Cc %j is two addresses", (cc) =>
  expect(reply({ cc }).data.cc).toEqual(["a@example.com", "b@example.com"]),
);

test("a Cc that is no address is named", () => {
  expect(reply({ cc: "a@example.com, bob" }).error.issues[0].message).toBe("“bob” is not an email address");
});

test.each([
  ["Ann Sample", "Ann"],
  ["Dr. Ann Sample", "Ann"],
  ["Sample, Ann", "Ann"],
  ["$& Sample", "$&"],
])("the first name of %s is %s", (name, first) => {
  expect(fillSavedReply("Dear {{ firstName }},", { name, company: null })).toBe(`Dear ${first},`);
});

test("a blank that cannot be filled stays, and stops the reply", () => {
  const text = fillSavedReply("To {{company}}", { name: "Ann", company: null });
  expect([text, reply({ text }).success]).toEqual(["To {{company}}", false]);
});
