export const storable = (text: string): string => text.replaceAll("\0", "").toWellFormed();

/** Without the marks that turn text round, by which a program's name can be made to end in ".pdf". */
export const plainLine = (text: string | null | undefined, length: number): string =>
  storable(
    (text ?? "")
      .replace(/\p{Bidi_Control}/gu, "")
      .replace(/[\p{Cc}\s]+/gu, " ")
      .trim()
      .slice(0, length),
  );
