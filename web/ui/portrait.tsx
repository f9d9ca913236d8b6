import type { ReactNode } from "react";
import type { Picture } from "#contracts/media.ts";
import { Photo } from "./picture.tsx";

export function initialsOf(name: string): string {
  const letters = name.match(/(?<=^|\s)\p{L}/gu) ?? [];
  return (letters.length > 2 ? [letters[0], letters.at(-1)] : letters).join("").toUpperCase();
}

/** Stands beside the person's name, so it says nothing itself. */
export function Portrait({ name, photo }: { name: string; photo: Picture | null | undefined }): ReactNode {
  const round = "size-11 flex-none rounded-full";
  return photo ? (
    <Photo picture={{ ...photo, alt: "" }} sizes="3rem" className={`${round} object-cover`} />
  ) : (
    <span
      aria-hidden
      className={`${round} grid place-items-center bg-tint text-sm font-semibold text-accent`}
    >
      {initialsOf(name)}
    </span>
  );
}
