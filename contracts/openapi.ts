// As much of OpenAPI 3.1 as the Worker writes, and the reference in the admin area reads.
import type * as z from "zod/mini";
import type { Permission } from "./permissions.ts";

export type Schema = z.core.JSONSchema.JSONSchema;
type Content = Record<string, { schema?: Schema }>;

export interface Operation {
  operationId: string;
  summary: string;
  description: string;
  tags: [string];
  /** Left out where anyone may ask. */
  "x-permission"?: Permission;
  security: Record<string, string[]>[];
  parameters: { name: string; in: "path" | "query"; required: boolean; schema: Schema }[];
  requestBody?: { required: true; content: Content };
  responses: Record<string, { description: string; content: Content }>;
}

export interface OpenApiDocument {
  openapi: string;
  info: { title: string; version: string; description: string };
  servers: { url: string }[];
  tags: { name: string }[];
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema>; securitySchemes: Record<string, Record<string, string>> };
}
