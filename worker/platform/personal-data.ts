import type { SQL } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import type { User } from "./http/context.ts";
import { declared } from "./manifest.ts";
import type { Runtime } from "./runtime.ts";

type Value = SQLiteColumn | SQL;

/** The columns by which a row is one person's. Any one of them will do. */
interface Finder {
  /** The person's id, which is their contact's if they have one. */
  contactId?: SQLiteColumn;
  userId?: SQLiteColumn;
  /** Whoever holds this address. Where `contactId` names someone, that decides instead. */
  email?: Value | Value[];
  /** The id of any form that they sent: a lead, a registration and so on. */
  formId?: SQLiteColumn;
  /** The id of a row of theirs in another table. */
  parent?: { column: SQLiteColumn; table: SQLiteTable };
}

/** What one table holds about people. A test wants one for each table. */
export interface PersonalData {
  table: SQLiteTable;
  /** Empty when the table says nothing about anyone. */
  columns: SQLiteColumn[];
  /** How one person's rows are found. */
  foundBy: Finder;
  /** For a record of the past: its address counts for whoever held it at this time, and not for its present holder. */
  addressAsOf?: SQLiteColumn;
  purpose: string;
  /** Something that they sent us. A correction of their name, address, phone or company is copied to it. */
  isForm?: true;
  /** The column that a merge points at the person who is kept. */
  movedByMerge?: SQLiteColumn;
  /** For what a client sees as theirs: who may, and how a row is named to staff before a merge shows it to one. */
  clientView?: { seenBy: (user: User) => SQL; label: SQL };
  /** What an export shows, if not `columns`. */
  exported?: Record<string, Value>;
  /** What an export adds from elsewhere, so that a row can be understood. */
  explainedBy?: Record<string, SQL>;
  /** The key of a row's file in R2, whose bytes an export includes. */
  file?: SQL;
  /** The contact that a row is about, where that may not be the person it is found by. Their export leaves it out. */
  about?: SQLiteColumn;
  /** How erasure finds rows, if not as an export does. Empty for what the privacy policy says is kept. */
  erasedBy?: Finder;
  /** What erasure sets, in a row that it does not delete. */
  blanked?: Record<string, unknown>;
}

export const declarations = (runtime: Pick<Runtime, "manifests">): PersonalData[] =>
  declared(runtime, "personalData").flat();

export const formsAmong = (all: PersonalData[]): PersonalData[] => all.filter(({ isForm }) => isForm);
