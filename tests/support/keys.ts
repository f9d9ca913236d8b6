import { rows } from "./site.ts";

const next = {
  data: "the data secret that takes over, at length",
  session: "the session secret that takes over, at length",
};

/** The settings after each step of `npm run rotate-keys`. */
export const rotating = { NEXT_DATA_SECRET: next.data, NEXT_SESSION_SECRET: next.session };
export const retired = { DATA_SECRET: next.data, SESSION_SECRET: next.session };

/** Found by their shape in every table, whatever the manifests declare. */
export async function sealedValues() {
  const found = [];
  for (const { name } of await rows(
    "select name from sqlite_master where type = 'table' and name not glob '_cf*'",
  )) {
    const text = JSON.stringify(await rows(`select * from ${name}`));
    for (const [, value] of text.matchAll(/"([\w-]{8}:[A-Za-z\d+/]{40,}=*)\\?"/g))
      found.push({ table: name, value });
  }
  return found;
}
