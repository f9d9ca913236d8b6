// Load this with import(): its list of passwords is 400 kB.
import { ZxcvbnFactory } from "@zxcvbn-ts/core";
import { adjacencyGraphs, dictionary } from "@zxcvbn-ts/language-common";

// The time of a check grows with the square of the length.
const zxcvbn = new ZxcvbnFactory({ dictionary, graphs: adjacencyGraphs, maxLength: 64 });

/** A score of 3 means at least 100 million guesses. */
const isEasy = (password: string): boolean => zxcvbn.check(password).score < 3;

const plain = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

const lookAlikes: Record<string, string> = { a: "4@", e: "3", i: "1!", l: "1", o: "0", s: "5$", t: "7" };
const disguised = (word: string): RegExp =>
  new RegExp([...word].map((letter) => `[${letter}${lookAlikes[letter] ?? ""}]`).join(""), "gu");

/**
 * Why a password is a poor one, if it is. It must be hard to guess even with every word of `names` taken out: the
 * firm's, and its holder's name and address.
 */
export function weaknessOf(password: string, names: string[]): string | undefined {
  if (isEasy(password)) return "This password is common, or easy to guess";
  const words = (plain(names.join(" ")).match(/\p{L}{3,}/gu) ?? []).toSorted((a, b) => b.length - a.length);
  const rest = words.reduce((text, word) => text.replaceAll(disguised(word), ""), plain(password));
  return rest !== plain(password) && isEasy(rest.replace(/[^\p{L}\p{N}]/gu, ""))
    ? "This password is made from your name or the firm's"
    : undefined;
}
