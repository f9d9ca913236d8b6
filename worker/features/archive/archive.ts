import { getTableName } from "drizzle-orm";
import { type ArchiveRequest, archiveLinkMinutes } from "#contracts/archive.ts";
import { dayIn } from "#contracts/days.ts";
import { withQuery } from "#contracts/paths.ts";
import { type Caller, confirmIdentity } from "#worker/features/accounts/index.ts";
import type { ArchivedFile } from "#worker/platform/archive.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import { Failure } from "#worker/platform/failure.ts";
import { forDownloadOnly } from "#worker/platform/http/download.ts";
import { logError } from "#worker/platform/log.ts";
import { declared } from "#worker/platform/manifest.ts";
import { outboxMail } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { linkToken, signedId } from "#worker/platform/tokens.ts";
import { tableCsv } from "./table-csv.ts";

/** Well within one request's calls to R2, and its processor time. */
const [filesInAPart, bytesInAPart] = [2000, 2 * 2 ** 30];

/** It has the files whose ids are after `after`, up to `upTo`. The first also has the records. */
interface Part {
  number: number;
  after: string;
  upTo: string;
  withClients: boolean;
  expires: number;
}

/** A link works only for the session that gave the password. */
const purposeFor = ({ sessionId }: Caller): string => `archive:${sessionId}`;

async function allFiles(caller: Caller, withClients: boolean): Promise<ArchivedFile[]> {
  const lists = await Promise.all(
    declared(caller.runtime, "archive").map(({ files }) => files?.(caller) ?? []),
  );
  return lists
    .flat()
    .filter(({ ofClient }) => withClients || !ofClient)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

export async function prepareArchive(
  caller: Caller,
  { withClients, ...proof }: ArchiveRequest,
): Promise<{ parts: { url: string }[] }> {
  const { runtime, user } = caller;
  if (!user.enrolled)
    throw new Failure(
      "forbidden",
      "This needs a second factor. Add a passkey or an authenticator app to your account first.",
    );
  const [confirmed, files] = await Promise.all([
    confirmIdentity(caller, proof),
    allFiles(caller, withClients),
  ]);
  const letter = {
    subject: `Everything on the ${firm().name} site was asked for as a download`,
    heading: "A download of everything",
    paragraphs: [
      `${user.fullName} has asked for it, ${withClients ? "with" : "without"} clients' files and findings. If that is not expected, end their sessions under People.`,
    ],
  };
  await confirmed.commit([
    audit(runtime.db, {
      actorId: user.id,
      action: "everything.requested",
      details: { clients: withClients ? "included" : "left out" },
    }),
    outboxMail(runtime, { kind: "archive.requested", letter }),
  ]);

  const ends: string[] = [];
  let [count, bytes] = [0, 0];
  for (const file of files.slice(0, -1)) {
    [count, bytes] = [count + 1, bytes + file.bytes];
    if (count < filesInAPart && bytes < bytesInAPart) continue;
    ends.push(file.id);
    [count, bytes] = [0, 0];
  }
  const expires = Date.now() + archiveLinkMinutes * 60_000;
  // "~" sorts after every id.
  const parts = [...ends, "~"].map(
    (upTo, at): Part => ({ number: at + 1, after: ends[at - 1] ?? "", upTo, withClients, expires }),
  );
  const tokenOf = (part: Part): string =>
    linkToken(runtime.settings, purposeFor(caller), Buffer.from(JSON.stringify(part)).toString("base64url"));
  return {
    parts: parts.map((part) => ({ url: withQuery("/api/admin/export.zip", "token", tokenOf(part)) })),
  };
}

/** No name can lead out of its folder, or be one that Windows refuses. */
const pathOf = ({ folder, name }: { folder: string; name: string }): string =>
  `${folder}/${name.replace(/[\p{Cc}/\\:*?"<>|]|^\.|[. ]$/gu, "_")}`;

const readMe = `records/ has one CSV file for each kind of record, in UTF-8. Rows refer to each other by id. Times are in UTC, and money is in minor units.
A cell that a spreadsheet would run as a formula has an apostrophe in front.
pages/ and publications/ are Markdown. A page's JSON has its blocks whole.
The folders under attachments/ and clients/ are named by the ids in records/.
It holds no password, key or token, and no conversation with the assistant. It is not encrypted, so keep it as you would the site.
`;

async function* entries(runtime: Runtime, files: ArchivedFile[], withRecords: boolean) {
  const missing: string[] = [];
  for (const file of files) {
    const input = await file
      .open()
      .catch((error: unknown) => void logError("archive.file_missing", error, { id: file.id }));
    if (input) yield { name: pathOf(file), input };
    else missing.push(pathOf(file));
  }
  if (missing.length > 0)
    yield { name: "MISSING.txt", input: `These files could not be read:\n${missing.join("\n")}\n` };
  // Last, or the garbage of their text would still be in memory when that of the files is added to it.
  if (!withRecords) return;
  yield { name: "README.txt", input: readMe };
  for (const { tables, documents } of declared(runtime, "archive")) {
    for (const one of tables)
      yield { name: `records/${getTableName(one.table)}.csv`, input: tableCsv(runtime.db, one) };
    for await (const document of documents?.(runtime) ?? [])
      yield { name: pathOf(document), input: document.text };
  }
}

/** It is logged before the first byte goes. */
export async function downloadArchive(caller: Caller, token: string): Promise<Response> {
  const { runtime, user } = caller;
  const signed = signedId(runtime.settings, purposeFor(caller), token);
  const part: Part | undefined = signed && JSON.parse(Buffer.from(signed, "base64url").toString());
  if (!part || part.expires < Date.now())
    throw new Failure(
      "invalid",
      `This link is over ${archiveLinkMinutes} minutes old, or was made in another session. Ask for the export again.`,
    );
  const files = (await allFiles(caller, part.withClients)).filter(
    ({ id }) => id > part.after && id <= part.upTo,
  );
  const logs = new Map(
    files.flatMap(({ ofClient }) => (ofClient ? [[ofClient.companyId, ofClient.log]] : [])),
  );
  await commit(runtime, [
    audit(runtime.db, {
      actorId: user.id,
      action: "everything.exported",
      details: { part: part.number, companies: logs.size },
    }),
    ...[...logs.values()].map((log) => log()),
  ]);
  const { makeZip } = await import("client-zip");
  const name = `everything_${dayIn(firm().timeZone)}${part.after || part.upTo !== "~" ? `_part-${part.number}` : ""}.zip`;
  return new Response(makeZip(entries(runtime, files, part.number === 1)), {
    headers: { ...forDownloadOnly(name), "Content-Type": "application/zip" },
  });
}
