import { listedMeta, listedPaths } from "#web/entry-server.tsx";
import { catalogue } from "./features/site/index.ts";
import type { Runtime } from "./platform/runtime.ts";
import { currentView } from "./site-pages.ts";

/** The words on a page's share image, if there is a public page at that address. */
export async function shareTitle(_runtime: Runtime, path: string): Promise<string | undefined> {
  if (!listedPaths.includes(path)) return catalogue().pages.find((page) => page.path === path)?.headline;
  const { headline, title } = await listedMeta(path, currentView());
  return headline ?? title;
}
