import type { Hono } from "hono";
import type * as z from "zod/mini";
import type { Permission } from "#contracts/permissions.ts";

/** What a middleware checks. The OpenAPI document, and the test of every route, read it from the router. */
export interface RouteNotes {
  needs?: Permission | "nothing";
  json?: z.ZodMiniType;
  query?: z.ZodMiniType;
}

const notes = new WeakMap<object, RouteNotes>();

export function noted<Handler extends object>(handler: Handler, about: RouteNotes): Handler {
  notes.set(handler, about);
  return handler;
}

export const notesOn = (handler: object): RouteNotes => notes.get(handler) ?? {};

export type NotedRoute = RouteNotes & { method: string; path: string };

/** Each route once, in order. The router lists it once for each of its handlers. */
export function routesOf({ routes }: Pick<Hono, "routes">): NotedRoute[] {
  const found = new Map<string, NotedRoute>();
  for (const { method, path, handler } of routes) {
    const name = `${method} ${path}`;
    if (method !== "ALL") found.set(name, { ...found.get(name), method, path, ...notesOn(handler) });
  }
  return [...found.values()];
}
