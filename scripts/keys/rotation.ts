// The secrets file is written first and tidied last, so that it always holds whatever the site may be using.
import { newId } from "../../worker/platform/db/columns.ts";
import { fingerprint } from "../../worker/platform/digests.ts";
import { randomToken } from "../../worker/platform/tokens.ts";
import { listed } from "../deploy/settings.ts";
import { Refusal } from "../lib/command.ts";
import { readSecrets, saveSecrets } from "../lib/secrets-file.ts";
import { readColumn, secretFingerprint } from "../storage/schema.ts";
import type { Storage } from "../storage/storage.ts";

// The data key goes in last, so the cron's report on it also shows that the other is in use.
const nextNames = ["NEXT_SESSION_SECRET", "NEXT_DATA_SECRET"];

interface Progress {
  fingerprint: string;
  checked_at: number | null;
  resealed: number;
  ending: string | null;
}

async function readState(site: Storage) {
  if (!(await readColumn(site, "d1_migrations", "name")).some((name) => name.startsWith("0018_")))
    throw new Refusal(
      `The database of ${site.name} is from an earlier release. Deploy or start this one first.`,
    );
  const [[progress], settled] = [
    await site.query<Progress>("select * from key_rotation"),
    await secretFingerprint(site),
  ];
  // Keys left over from another rotation count for nothing, or they could displace the ones in use.
  const wanted = progress?.fingerprint ?? settled;
  const matching = [process.env, readSecrets(site.secretsFile)].filter(
    ({ NEXT_DATA_SECRET }) => NEXT_DATA_SECRET && fingerprint(NEXT_DATA_SECRET) === wanted,
  );
  const held = matching.find(({ NEXT_SESSION_SECRET }) => NEXT_SESSION_SECRET) ?? matching[0];
  // With one key of the two, a retirement would leave the old session key in use.
  if (progress && !held?.NEXT_SESSION_SECRET) {
    throw new Refusal(
      `A rotation is under way, and ${site.secretsFile} does not hold its keys. Run this where it began, or give ${nextNames.join(" and ")} in the environment.`,
    );
  }
  const isSettled = held !== undefined && wanted === settled;
  return { session: held?.NEXT_SESSION_SECRET, data: held?.NEXT_DATA_SECRET, progress, isSettled };
}

async function tidy(site: Storage): Promise<void> {
  await site.query("delete from key_rotation");
  await site.dropSecrets(nextNames.toReversed());
}

export async function rotate(site: Storage, retireCommand: string): Promise<string> {
  const state = await readState(site);
  // The last retirement was cut short of its end.
  if (state.isSettled) await tidy(site);
  const begun = state.isSettled ? undefined : state;
  const next = {
    NEXT_SESSION_SECRET: begun?.session ?? randomToken(),
    NEXT_DATA_SECRET: begun?.data ?? randomToken(),
  };
  saveSecrets(site.secretsFile, next);
  // Before the site can seal anything with it, so that every backup says which keys it needs.
  await site.query(
    `insert into key_rotation (id, fingerprint) values (1, '${fingerprint(next.NEXT_DATA_SECRET)}') on conflict do nothing`,
  );
  await site.adoptSecrets(next);
  return [
    `${begun?.data ? "The rotation that was under way goes on" : "New keys are in place"} for ${site.name}. The old ones still open all that they did.`,
    `Copy NEXT_DATA_SECRET from ${site.secretsFile} to your password manager. Keep the old DATA_SECRET too, for older backups.`,
    `The site seals its data again within minutes. To see what retiring the old keys would end: ${retireCommand}`,
  ].join("\n");
}

export async function retire(
  site: Storage,
  { command, confirmed }: { command: string; confirmed: boolean },
): Promise<string> {
  const { session, data, progress, isSettled } = await readState(site);
  if (!data)
    throw new Refusal("No rotation is under way, or the site has yet to see it. Begin one without --retire.");
  if (progress && !isSettled) {
    if (!progress.resealed) {
      const doing = progress.checked_at
        ? "The site is still sealing its data with the new key."
        : "The site has not run with the new keys yet. Restart a local one, or run the first step again if it was cut short.";
      throw new Refusal(`Nothing was changed. ${doing} Try again in a few minutes.`);
    }
    const asOf = new Date(progress.checked_at ?? 0).toISOString();
    console.log(`${listed(`Retiring the old keys ends these, as the site counted them at ${asOf}:`, JSON.parse(progress.ending ?? "[]"))}
Passwords, passkeys, second factors, API tokens, account links and the list of erased addresses all stay.`);
    if (!confirmed) return `Nothing was changed. To go ahead: ${command} --yes`;

    await site.adoptSecrets({ ...(session && { SESSION_SECRET: session }), DATA_SECRET: data });
    await site.runScript([
      `insert into data_secret values (1, '${fingerprint(data)}') on conflict do update set fingerprint = excluded.fingerprint;`,
      "delete from key_rotation;",
      `insert into audit_log (id, created_at, action) values ('${newId()}', ${Date.now()}, 'keys.retired');`,
    ]);
  }
  await tidy(site);
  return [
    `The old keys are retired. A restore of an older backup finds its key in ${site.secretsFile}.until-*, if this machine had it.`,
    "If you give DATA_SECRET or SESSION_SECRET in the environment, as in CI, stop giving the old ones.",
  ].join("\n");
}
