import { expect, test } from "vitest";
import { weaknessOf } from "./password-strength.ts";

const names = ["Larchgate Security", "Søren Núñez", "s.nunez@larchgate.example"];

test.each([
  "password1234",
  "passwordpassword",
  "P@ssw0rd12345",
  "123456789012",
  "qwertyuiopasdfgh",
  "aaaaaaaaaaaaaaaa",
  "iloveyou2026!",
  "1q2w3e4r5t6y",
  "administrator",
])("%s is common", (password) => {
  expect(weaknessOf(password, names)).toMatch(/common/);
});

test.each([
  "LarchgateSecurity",
  "Larchgate Security 2027!",
  "søren-núñez-1984",
  "NunezLarchgate#1",
  "larchgate-password",
  "Nun3z!L4rchg4te99",
])("%s is made from a name", (password) => {
  expect(weaknessOf(password, names)).toMatch(/your name or the firm's/);
});

test.each([
  "correct horse battery",
  "a long enough password",
  "Larchgate has nine kinds of biscuit",
  "vK3#qpz81-Tn",
  "невероятно длинный пароль",
])("%s will do", (password) => {
  expect(weaknessOf(password, names)).toBeUndefined();
});
