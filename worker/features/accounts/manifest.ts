import { and, eq, sql } from "drizzle-orm";
import type { Manifest } from "#worker/platform/manifest.ts";
import { forgetExpiredLinks } from "./links.ts";
import { stretchForgottenCodes } from "./recovery-codes.ts";
import { forgetExpiredSessions, isLive, justUsed } from "./sessions.ts";
import {
  accessPolicy,
  accountLinks,
  apiTokens,
  calendarFeeds,
  familiarNetworks,
  invitations,
  passkeys,
  passwords,
  recoveryCodes,
  secondFactors,
  sessions,
  users,
} from "./tables.ts";
import { forgetExpiredTokens } from "./token-routes.ts";

export const manifest: Manifest = {
  jobs: { forgetExpiredSessions, forgetExpiredLinks, forgetExpiredTokens },
  slowJobs: { stretchForgottenCodes },
  sealed: [
    { table: secondFactors, value: secondFactors.sealedSecret, stored: (sealedSecret) => ({ sealedSecret }) },
    { table: sessions, value: sessions.offeredSecret, stored: (offeredSecret) => ({ offeredSecret }) },
  ],
  async endsWithOldKeys(runtime) {
    const [unused] = await runtime.db
      .select({ total: sql<number>`count(*)` })
      .from(sessions)
      .innerJoin(users, eq(users.id, sessions.userId))
      .where(and(isLive(), sql`${sessions.keyId} is not ${justUsed(runtime).keyId}`));
    return [
      Boolean(unused?.total) &&
        `Sessions not used since the rotation: ${unused?.total}. They must sign in again.`,
      "A browser that has not signed in since then counts as a new device, and a visitor's loses its conversations with the assistant.",
      "Unsaved text in the admin area that was last touched before the rotation.",
    ];
  },
  keepsPerson: ({ id, email }) =>
    sql`exists (select 1 from ${users} where ${users.personId} = ${id} or ${users.email} = ${email})`,
  archive: {
    tables: [{ table: users, without: [users.retiredHash, users.retiredFlag, users.browserStamp] }],
  },
  personalData: [
    {
      table: users,
      columns: [users.email, users.fullName, users.role],
      foundBy: { userId: users.id, email: users.email },
      movedByMerge: users.personId,
      purpose: "An account",
      exported: {
        email: users.email,
        fullName: users.fullName,
        role: users.role,
        verifiedAt: users.verifiedAt,
      },
    },
    {
      table: sessions,
      columns: [sessions.createdAt, sessions.lastUsedAt, sessions.device, sessions.place],
      foundBy: { userId: sessions.userId },
      purpose: "Open sign-ins",
    },
    {
      table: familiarNetworks,
      columns: [familiarNetworks.network],
      foundBy: { userId: familiarNetworks.userId },
      purpose: "Networks signed in from, so that a password guesser cannot lock the owner out",
      exported: { expiresAt: familiarNetworks.expiresAt },
    },
    {
      table: secondFactors,
      columns: [secondFactors.createdAt],
      foundBy: { userId: secondFactors.userId },
      purpose: "An authenticator app, whose secret is stored encrypted",
    },
    {
      table: passkeys,
      columns: [passkeys.name, passkeys.lastUsedAt],
      foundBy: { userId: passkeys.userId },
      purpose: "Passkeys, of which we hold only the public halves",
    },
    {
      table: apiTokens,
      columns: [apiTokens.name, apiTokens.scopes, apiTokens.expiresAt, apiTokens.lastUsedAt],
      foundBy: { userId: apiTokens.userId },
      purpose: "API tokens, whose secrets are stored as hashes",
    },
    { table: accessPolicy, columns: [], foundBy: {}, purpose: "Whether the team must use passkeys" },
    {
      table: recoveryCodes,
      columns: [],
      foundBy: { userId: recoveryCodes.userId },
      purpose: "Hashes of unused recovery codes",
    },
    {
      table: accountLinks,
      columns: [accountLinks.email, accountLinks.purpose],
      foundBy: { userId: accountLinks.userId },
      purpose: "Unused links that confirm an address or reset a password",
      erasedBy: { userId: accountLinks.userId, email: accountLinks.email },
    },
    {
      table: invitations,
      columns: [invitations.email, invitations.role],
      foundBy: { email: invitations.email },
      purpose: "An invitation to join the staff",
    },
    {
      table: calendarFeeds,
      columns: [],
      foundBy: { userId: calendarFeeds.userId },
      purpose: "A link to the calendar of bookings",
    },
    {
      table: passwords,
      columns: [],
      foundBy: { userId: passwords.userId },
      purpose: "A hash of the password",
    },
  ],
};
