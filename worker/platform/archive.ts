// What a feature puts in the owner's download of everything.
import type { SQL } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Statement } from "./db/statements.ts";
import type { User } from "./http/context.ts";
import type { Runtime } from "./runtime.ts";

export interface ArchivedTable {
  table: SQLiteTable;
  only?: SQL;
  /** Secrets, and what is in the archive in another form. */
  without?: SQLiteColumn[];
}

/** `name` may be anyone's text. `folder` is ours. */
export interface ArchivedText {
  folder: string;
  name: string;
  text: string;
}

export interface ArchivedFile {
  /** Its record's. Files are shared among a large archive's parts in this order. */
  id: string;
  folder: string;
  name: string;
  bytes: number;
  /** Answers nothing, or throws, if it cannot be had. */
  open: () => Promise<ReadableStream | undefined>;
  /** A client's is included only if asked for, and then that company's log shows it. */
  ofClient?: { companyId: string; log: () => Statement };
}

export interface Archive {
  tables: ArchivedTable[];
  documents?: (runtime: Runtime) => AsyncIterable<ArchivedText>;
  files?: (asker: { runtime: Runtime; user: User }) => Promise<ArchivedFile[]>;
}

export const fromBucket =
  ({ env }: Runtime, key: string): ArchivedFile["open"] =>
  async () =>
    (await env.FILES.get(key))?.body as ReadableStream | undefined;
