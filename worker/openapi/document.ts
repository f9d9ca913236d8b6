// Made from the router: each route's guard, and the very schemas that it validates with.
import type { Hono } from "hono";
import * as z from "zod/mini";
import { cookies } from "#contracts/cookies.ts";
import { errorStatus } from "#contracts/errors.ts";
import { pageSize } from "#contracts/lists.ts";
import type { OpenApiDocument, Operation, Schema } from "#contracts/openapi.ts";
import { type Permission, permissions, rolesWith } from "#contracts/permissions.ts";
import { type NotedRoute, routesOf } from "#worker/platform/http/route-notes.ts";
import type { Summaries } from "#worker/platform/http/summaries.ts";

const sections = Object.values(
  import.meta.glob<Summaries>("../features/*/summaries.ts", { eager: true, import: "summaries" }),
).toSorted((a, b) => a.title.localeCompare(b.title));

export const conventions =
  "Send an API token as `Authorization: Bearer`. Bodies are JSON with camelCase names. An instant is ISO 8601, and a day is YYYY-MM-DD. " +
  "A request that creates a record may carry an `Idempotency-Key` header, with which a repeat does nothing more. " +
  "Requests are described in full. Answers are described as lists or objects, and may gain fields.";

const record: Schema = { type: "object", additionalProperties: true };

const schemas: Record<string, Schema> = {
  List: {
    type: "object",
    description: `Up to ${pageSize} items. Give \`next\` as \`cursor\` for those that follow.`,
    required: ["items", "total", "next"],
    properties: {
      items: { type: "array", items: record },
      total: { type: "integer" },
      next: { anyOf: [{ type: "string" }, { type: "null" }] },
    },
  },
  Failure: {
    type: "object",
    required: ["error"],
    properties: {
      error: {
        type: "object",
        required: ["code", "message"],
        properties: {
          code: { type: "string", enum: Object.keys(errorStatus) },
          message: { type: "string" },
          fields: { type: "object", additionalProperties: { type: "string" } },
        },
      },
    },
  },
};

const asJson = (schema: Schema) => ({ "application/json": { schema } });

/** What a client may send. A field is required only if the schema itself refuses its absence. */
function inputOf(schema: z.ZodMiniType): Schema {
  const { $schema: _, ...described } = z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      if (!(zodSchema instanceof z.ZodMiniObject)) return;
      const fields = Object.entries(zodSchema.shape);
      jsonSchema.required = fields.flatMap(([name, field]) =>
        z.safeParse(field, undefined).success ? [] : name,
      );
    },
  });
  return described;
}

function whoMay(needs: Permission | undefined): Pick<Operation, "description" | "security" | "x-permission"> {
  if (!needs) return { description: "Anyone may ask.", security: [] };
  const { inPerson } = permissions[needs];
  const roles = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(rolesWith(needs));
  return {
    description: `For the role ${roles}, signed in${inPerson ? "" : ` or by a token with the scope ${needs}`}.`,
    security: inPerson ? [{ session: [] }] : [{ token: [needs] }, { session: [] }],
    "x-permission": needs,
  };
}

/** `GET /admin/contacts/:id` is `getAdminContactsById`. */
const operationId = ({ method, path }: NotedRoute): string =>
  method.toLowerCase() +
  path.replaceAll(":", "by-").replace(/\W+(\w)/g, (_, letter: string) => letter.toUpperCase());

function operationOf(route: NotedRoute): Operation {
  const name = `${route.method} ${route.path}` as keyof Summaries["routes"];
  const section = sections.find(({ routes }) => name in routes);
  const summary = section?.routes[name] ?? "";
  const { does, takes, answers } = typeof summary === "string" ? { does: summary } : summary;
  const { properties = {}, required = [] } = route.query ? inputOf(route.query) : {};
  const body = route.json ? asJson(inputOf(route.json)) : takes && { [takes]: {} };
  const isList = "cursor" in properties;
  return {
    operationId: operationId(route),
    summary: does,
    tags: [section?.title ?? "Other"],
    ...whoMay(route.needs === "nothing" ? undefined : route.needs),
    parameters: [
      ...[...route.path.matchAll(/:(\w+)/g)].map(([, name = ""]) => ({
        ...{ name, in: "path" as const, required: true },
        schema: { type: "string" as const },
      })),
      ...Object.entries(properties).map(([name, schema]) => ({
        ...{ name, in: "query" as const, required: required.includes(name) },
        schema: schema as Schema,
      })),
    ],
    ...(body && { requestBody: { required: true, content: body } }),
    responses: {
      "2XX": {
        description: "Done",
        content: answers
          ? { [answers]: {} }
          : asJson(isList ? { $ref: "#/components/schemas/List" } : record),
      },
      default: {
        description: "Refused, or failed",
        content: asJson({ $ref: "#/components/schemas/Failure" }),
      },
    },
  };
}

export function describeApi(api: Pick<Hono, "routes">): Omit<OpenApiDocument, "info" | "servers"> {
  const paths: OpenApiDocument["paths"] = {};
  for (const route of routesOf(api)) {
    const path = `/api${route.path.replace(/:(\w+)/g, "{$1}")}`;
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operationOf(route) };
  }
  return {
    openapi: "3.1.0",
    tags: sections.map(({ title }) => ({ name: title })),
    paths,
    components: {
      schemas,
      securitySchemes: {
        token: { type: "http", scheme: "bearer", description: "Made under Admin, API tokens" },
        session: { type: "apiKey", in: "cookie", name: cookies.session.name },
      },
    },
  };
}
