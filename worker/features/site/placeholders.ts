import { placeholderFacts } from "#content/assertions.ts";
import { adminPaths } from "#contracts/admin-paths.ts";
import { paths } from "#contracts/paths.ts";
import { proofLabels } from "#contracts/proof.ts";
import { declared, type Placeholder } from "#worker/platform/manifest.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { catalogue } from "./catalogue.ts";

/** The made-up figures, credentials and people that the public can see. */
export function sampleClaims(): Placeholder[] {
  const { pages, proof } = catalogue();
  const isShown = ({ id, kind }: (typeof proof)[number]): boolean =>
    pages.some(({ shows }) => shows.includes(id) || shows.includes(kind));
  return [
    ...pages.flatMap(({ id, path, title, samples }) =>
      samples.map((claim) => ({
        claim,
        where: path === paths.home ? "Home page" : title,
        editAt: adminPaths.pages(id),
      })),
    ),
    ...proof
      .filter((record) => record.sample && isShown(record))
      .map(({ id, kind, name }) => ({
        claim: name,
        where: proofLabels[kind],
        editAt: adminPaths.proof(id),
      })),
  ];
}

/** What matters most comes first. */
export async function listPlaceholders(runtime: Runtime): Promise<Placeholder[]> {
  const ofOthers = await Promise.all(declared(runtime, "placeholders").map((list) => list(runtime.db)));
  return [
    ...placeholderFacts(firm()).map((claim) => ({ claim, where: "The firm", editAt: adminPaths.firm })),
    ...sampleClaims(),
    ...ofOthers.flat(),
  ];
}
