type Summary = string | { does: string; takes?: string; answers?: string };

/**
 * A feature's `summaries.ts`: a line for each of its routes, by method and path, for the OpenAPI document.
 * `takes` and `answers` are media types, for a body that is not JSON. The rest comes from the router.
 */
export interface Summaries {
  title: string;
  routes: Record<`${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`, Summary>;
}
