import { eq } from "drizzle-orm";
import type { Setup } from "#contracts/accounts.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { brokeUnique, onceInSitesLife } from "#worker/platform/db/statements.ts";
import { siteSetup } from "#worker/platform/db/tables.ts";
import { sameSecret } from "#worker/platform/digests.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import type { Arrival } from "./sessions.ts";
import type { Source } from "./source.ts";
import { takeAddress } from "./take-address.ts";

const step = "first-owner";

export async function isSetUp({ db }: Runtime): Promise<boolean> {
  return (await db.select().from(siteSetup).where(eq(siteSetup.step, step)).get()) !== undefined;
}

export async function setUpOwner(runtime: Runtime, input: Setup, source: Source): Promise<Arrival> {
  const { db, settings } = runtime;
  if (!settings.SETUP_TOKEN)
    throw new Failure("forbidden", "Set-up is off: the setting SETUP_TOKEN is not set.");
  if (!sameSecret(input.token, settings.SETUP_TOKEN))
    throw new Failure("forbidden", "The set-up token is not correct.").loggedAs({
      action: "sign_in.failed",
      reason: "wrong set-up token",
    });

  const { arrival, statements } = await takeAddress(runtime, {
    ...input,
    role: "owner",
    byOperator: true,
    source,
  });
  try {
    await db.batch([
      onceInSitesLife(db, step),
      audit(db, { actorId: arrival.userId, action: "owner.created", subjectId: arrival.userId }),
      ...statements,
    ]);
  } catch (error) {
    if (!brokeUnique(error, siteSetup.step)) throw error;
    throw new Failure("conflict", "This site already has its first owner. Sign in instead.");
  }
  return arrival;
}
