import { occasion } from "./occasion.ts";

export const requestId = (): string => occasion().id;

/** `facts` must be our own words and numbers, never what someone sent. */
export function log(event: string, facts: Record<string, string | number | undefined>): void {
  console.log(JSON.stringify({ level: "info", event, requestId: requestId(), ...facts }));
}

/** Drizzle's wrapper quotes the bound values, which are personal data. Its cause does not. */
export function rootCause(error: unknown): Error {
  if (!(error instanceof Error)) return new Error("A value that is not an Error was thrown");
  return error.cause instanceof Error ? rootCause(error.cause) : error;
}

export function logError(event: string, error: unknown, context: Record<string, string> = {}): void {
  const { name, message, stack = "" } = rootCause(error);
  console.error(
    JSON.stringify({
      level: "error",
      event,
      requestId: requestId(),
      ...context,
      error: `${name}: ${message.slice(0, 300).replace(/[^\s@]+@[^\s@]+/g, "[address]")}`,
      at: stack.match(/^ +at .*/gm)?.slice(0, 3),
    }),
  );
}
