import type { Firm } from "#contracts/firm.ts";

type Names = Pick<Firm, "name" | "shortName" | "legalName">;

/** The short and legal names are far apart in the form, and a rename may fill them in or leave them behind. */
export function newsOfNames(
  { before, sent, saved }: Record<"before" | "sent" | "saved", Names>,
  isOwner: boolean,
): string[] {
  const news = (key: keyof Names, label: string): string[] => {
    if (saved[key] !== sent[key]) return [`The ${label} is now “${saved[key]}”.`];
    return saved.name !== before.name && saved[key] === before[key]
      ? [`The ${label} is still “${saved[key]}”.`]
      : [];
  };
  const advice = isOwner ? "Check that it is right." : "An owner can change that.";
  return [
    ...news("shortName", "short name"),
    ...news("legalName", "legal name").map((line) => `${line} ${advice}`),
  ];
}
