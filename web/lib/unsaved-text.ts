import { gcm } from "@noble/ciphers/aes.js";
import { bytesToHex, hexToBytes, managedNonce } from "@noble/ciphers/utils.js";
import { createContext } from "react";
import type { FieldValues } from "react-hook-form";
import { unsavedNames, unsavedPrefix } from "./unsaved-names.ts";

interface Owner {
  id: string;
  draftKeys: string[];
}

/** The account whose text is kept. Its keys come with its session, so the text cannot be read once that has ended. */
export const UnsavedTextOwner = createContext<Owner>({ id: "", draftKeys: [] });

/** A save that got no answer. */
export interface Unconfirmed {
  key: string;
  version: number | undefined;
  changes: FieldValues;
  /** The record that it was amending, if the form was opened for a new one. */
  savedId: string | undefined;
}

export interface UnsavedText {
  /** The fields that were typed in. */
  changes: FieldValues;
  /** What those fields held before. */
  before?: FieldValues;
  /** Stands for `before` in text that release 0.1 kept, which is every field and the version that it started from. */
  version?: number;
  unconfirmed?: Unconfirmed | undefined;
}

// Some of it is about people, and an erasure cannot reach a browser.
const keptMs = 30 * 86_400_000;

// Not the browser's own cipher, which is asynchronous, and so could not finish as a page is left.
const cipher = (key: string) => managedNonce(gcm)(hexToBytes(key));

function orNothing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const keyOf = ({ id }: Owner, name: string): string => `${unsavedPrefix}${id}:${name}`;
const stored = (key: string) => orNothing(() => JSON.parse(localStorage.getItem(key) ?? "null"));

export function unsavedText(owner: Owner, name: string): UnsavedText | undefined {
  const kept = stored(keyOf(owner, name));
  if (kept?.sealed) {
    const opened = (key: string): UnsavedText =>
      JSON.parse(new TextDecoder().decode(cipher(key).decrypt(hexToBytes(kept.sealed))));
    return owner.draftKeys.map((key) => orNothing(() => opened(key))).find(Boolean);
  }
  // Earlier releases kept it in clear.
  if (!kept || kept.changes) return kept ?? undefined;
  const { version, ...changes } = kept;
  return { changes, version };
}

/** False if storage is switched off, or full. */
export function keepUnsavedText(owner: Owner, name: string, text: UnsavedText | undefined): boolean {
  try {
    if (!text) localStorage.removeItem(keyOf(owner, name));
    else {
      const sealed = bytesToHex(
        cipher(owner.draftKeys[0] ?? "").encrypt(new TextEncoder().encode(JSON.stringify(text))),
      );
      localStorage.setItem(keyOf(owner, name), JSON.stringify({ sealed, keptAt: Date.now() }));
    }
    return true;
  } catch {
    return !text;
  }
}

export function forgetOldUnsavedText(): void {
  for (const key of unsavedNames())
    if (stored(key)?.keptAt < Date.now() - keptMs) localStorage.removeItem(key);
}
