import { api } from "#worker/api.ts";
import { routesOf } from "#worker/platform/http/route-notes.ts";

/** Every route that the API's router knows, and the permission that it declares, so that no one need list a new one. */
export const apiRoutes = () =>
  routesOf(api).map(({ method, path, needs }) => [
    method,
    `/api${path.replace(/:\w+(\{[^}]*\})?/g, "00000000-0000-7000-8000-000000000000")}`,
    needs,
  ]);
