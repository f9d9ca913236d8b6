import type { SQL } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Hono } from "hono";
import type { Period } from "#contracts/firm.ts";
import type { MediaUse } from "#contracts/media.ts";
import type { Permission } from "#contracts/permissions.ts";
import type { SavedSite } from "#contracts/site.ts";
import type { Archive } from "./archive.ts";
import type { Database, Statement } from "./db/statements.ts";
import type { PublicEnv } from "./http/context.ts";
import type { PlainPost } from "./http/plain-post.ts";
import type { Envelope, Mail } from "./mail/message.ts";
import type { OutboxRow } from "./outbox/tables.ts";
import type { PersonalData } from "./personal-data.ts";
import type { Runtime } from "./runtime.ts";
import type { SealedValues } from "./seal.ts";

type Job = (runtime: Runtime, now: Date) => Promise<void>;

type Shown = "title" | "text" | "status" | "author" | "startsAt" | "mailAt" | "more";

/** The rows of one table, as entries on a contact's timeline. `more` is JSON, for the feature's own part of the screen. */
export interface TimelineSource {
  table: SQLiteTable & Record<"id" | "createdAt" | "contactId", SQLiteColumn>;
  only?: SQL | undefined;
  /** Besides `leads:read`, which an API token may have alone. */
  needs?: Permission;
  shows: { kind: SQL | SQLiteColumn } & Partial<Record<Shown, SQL | SQLiteColumn>>;
}

/** A public page, as site search and the assistant read it. */
export interface SearchPage {
  /** A row's id, or the path of one of the site's own pages. */
  key: string;
  version: string | number;
  path: string;
  /** Oldest first. One of the site's own pages keeps its search words when its address changes. */
  formerPaths?: string[];
  title: string;
  kind: string;
  summary: string;
  /** A made-up example, which must not be quoted as something that happened. */
  illustrative?: boolean;
  /** For a page that comes or goes with the clock alone. */
  shownFrom?: Date | null;
  shownUntil?: Date | null;
  passages: { heading: string; text: string }[];
}

/** Both leave out a page that will not be public without a further change. */
export interface SearchSource {
  /** The most wanted first. */
  versions: (db: Database) => PromiseLike<Pick<SearchPage, "key" | "version">[]>;
  read: (runtime: Runtime, keys: string[]) => Promise<SearchPage[]>;
}

export interface Placeholder {
  claim: string;
  where: string;
  /** The admin screen on which to change or remove it. */
  editAt: string;
}

export interface AddressChange {
  from: string;
  to: string;
}

/** An account that an owner is removing, or taking off the leads. `bookings` is what they chose for its consultations. */
export interface Leaving {
  actorId: string;
  userId: string;
  bookings: string | undefined;
}

/** All that the rest of the Worker needs to know of a feature, apart from its routes, which `api.ts` mounts. */
export interface Manifest {
  /** One for each of its tables. Export, erasure, corrections and merges are made from these. */
  personalData: PersonalData[];

  /** Its part of the owner's download of everything. A test names each table that is in none. */
  archive?: Archive;

  /** Each place in which it keeps what `seal` answers. */
  sealed?: SealedValues[];
  /** Run each minute of a rotation, for what cannot simply be sealed again. */
  onRotation?: (runtime: Runtime, oldSecret: string) => Statement[];
  /** What would stop working if the keys from before `rotatedAt` were retired now, a sentence for each kind. */
  endsWithOldKeys?: (runtime: Runtime, rotatedAt: Date) => Promise<(string | false)[]>;

  /** Run every minute, by name: first the urgent ones of every feature, and last the slow ones. */
  urgentJobs?: Record<string, Job>;
  jobs?: Record<string, Job>;
  slowJobs?: Record<string, Job>;
  afterJobs?: (runtime: Runtime, failed: string[]) => Promise<void>;

  timeline?: TimelineSource[];
  /** The counts on the admin menu, by their names in `/api/admin/attention`. */
  attention?: Record<string, (db: Database) => Statement & PromiseLike<{ total: number }[]>>;

  /** Holds for a contact whom neither retention nor a clearing of spam may delete. */
  keepsPerson?: (contact: Record<"id" | "email", SQLiteColumn>) => SQL;
  /** Reads what it needs, and answers what to write if the person's records move to another address. */
  onNewAddress?: (runtime: Runtime, personId: string) => Promise<(change: AddressChange) => Statement[]>;
  /** For the start of that batch, with a sentence for the owner. It may refuse. */
  onLeavingTeam?: (
    runtime: Runtime,
    leaving: Leaving,
  ) => Promise<{ statements: Statement[]; outcome: string }>;
  /** A bounce has been cleared. Answers the mail that they missed and still need. */
  onMailResumes?: (runtime: Runtime, personId: string, email: string) => Promise<Statement[]>;
  /** Someone has ticked the newsletter's box on another form. It is for the batch that makes their contact. */
  onNewsletterWanted?: (runtime: Runtime, email: string) => Statement[];
  onUnsubscribe?: (db: Database, contactId: string | SQL) => Statement[];
  onDoNotContact?: (db: Database, contactId: string) => Statement[];
  /** For the end of a requested erasure's batch. `theirs` matches the person's rows in a table. */
  onErasure?: (runtime: Runtime, theirs: (table: SQLiteTable) => SQL) => Promise<Statement[]>;

  /** Reads from D1 what `site-copy.ts` keeps a copy of. */
  savedSite?: (db: Database) => Promise<SavedSite>;
  /** How many records a retention period would delete, if it ended at `cutOff`. */
  olderThan?: Partial<Record<Period, (runtime: Runtime, cutOff: Date) => PromiseLike<number>>>;
  /** Its sample content that the public can still see. */
  placeholders?: (db: Database) => Promise<Placeholder[]>;

  search?: SearchSource;
  /** What the assistant may always say, in Markdown, by the path of the page that it sums up. */
  facts?: (db: Database) => Promise<Record<string, string>>;
  sitemap?: (db: Database) => Promise<{ path: string; updatedAt?: Date }[]>;
  /** Where its records hold this address from the media library. */
  mediaUses?: (db: Database, url: string) => Promise<MediaUse[]>;
  /** Public files that are neither pages nor API. */
  files?: Hono<PublicEnv>;
  /** Forms that work with scripts off: where each posts, and the page that holds it. */
  plainPosts?: { path: string; page: string; post: PlainPost }[];
  /** Paths that another site may post to. Each must act on a token, and never on a cookie. */
  crossSitePosts?: string[];

  /** For the outbox: each recipient's copy of a text that is stored once, and a request to a webhook. */
  writeCopies?: (
    runtime: Runtime,
    mailingId: string,
    rows: OutboxRow[],
    envelope: Envelope,
  ) => Promise<Mail[]>;
  /** A message from the queue to which Cloudflare sends what became of each mail. */
  onMailEvent?: (runtime: Runtime, event: unknown) => Promise<void>;
  sendEvent?: (runtime: Runtime, row: OutboxRow) => Promise<void>;
}

/** One part of every manifest that has it. */
export function declared<Part extends keyof Manifest>(
  { manifests }: Pick<Runtime, "manifests">,
  part: Part,
): NonNullable<Manifest[Part]>[] {
  return manifests.map((manifest) => manifest[part]).filter((value) => value != null);
}
