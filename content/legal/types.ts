/** Text is Markdown. `contracts/page-tokens.ts` lists what may stand in double braces. */
export type Block =
  | string
  /** Each item's opening words, and the rest of it. */
  | { list: Record<string, string> }
  | { columns: string[]; rows: string[][] }
  /** A paragraph that is shown only on a site that has Turnstile. */
  | { withTurnstile: string };

export interface LegalDocument {
  title: string;
  summary: string;
  sections: { title: string; blocks: Block[] }[];
}
