import { Hono } from "hono";
import type { OpenApiDocument } from "#contracts/openapi.ts";
import type { PublicEnv } from "#worker/platform/http/context.ts";
import { firm } from "#worker/platform/site.ts";

/** `api` is asked for late, since these routes are part of it. */
export function openApiRoutes(api: () => Pick<Hono, "routes">) {
  let described: Omit<OpenApiDocument, "info" | "servers"> | undefined;
  return new Hono<PublicEnv>().get("/openapi.json", async (c): Promise<Response> => {
    const { conventions, describeApi } = await import("./document.ts");
    described ??= describeApi(api());
    const document: OpenApiDocument = {
      ...described,
      // A later release only adds to it.
      info: { title: `${firm().name} API`, version: "1", description: conventions },
      servers: [{ url: c.var.runtime.settings.SITE_URL }],
    };
    return c.json(document, 200, { "Cache-Control": "public, max-age=300" });
  });
}
