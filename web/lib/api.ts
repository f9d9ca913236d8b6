import { type ClientResponse, hc } from "hono/client";
import type { ErrorBody, FieldErrors } from "#contracts/errors.ts";
import type { Api } from "#worker/api.ts";
import { sessionEvents } from "./session-events.ts";

export class ApiError extends Error {
  /** Zero when no answer came. */
  readonly status: number;
  readonly fields: FieldErrors;
  /** The request may have changed something all the same. */
  readonly unconfirmed: boolean;
  /** What an earlier request under the same key saved. */
  readonly savedId: string | undefined;
  /** An earlier request under the same key was stored. A public route says no more than this. */
  readonly keyUsed: boolean;
  readonly mergedInto: string | undefined;

  constructor(
    status: number,
    message: string,
    {
      fields = {},
      unconfirmed = false,
      savedId,
      keyUsed = false,
      mergedInto,
    }: Partial<Pick<ApiError, "fields" | "unconfirmed" | "savedId" | "keyUsed" | "mergedInto">> = {},
  ) {
    super(message);
    this.status = status;
    this.fields = fields;
    this.unconfirmed = unconfirmed;
    this.savedId = savedId;
    this.keyUsed = keyUsed;
    this.mergedInto = mergedInto;
  }
}

/** The failure's message, unless it is about fields, which show their own. */
export function generalCause({
  message,
  fields,
}: {
  message: string;
  fields: FieldErrors;
}): string | undefined {
  return Object.keys(fields).length === 0 ? message : undefined;
}

const waitsMs = [200, 400, 800];
const answerMs = 20_000;
const downloadMs = 600_000;
// A slow mobile connection.
const uploadBytesPerMs = 50;

function noAnswer(why: string, { writes, keyed }: { writes: boolean; keyed: boolean }): ApiError {
  if (!writes) return new ApiError(0, `${why}. Check your connection and try again.`);
  const next = keyed ? "Try again: it will not be done twice." : "Check before you try again.";
  return new ApiError(0, `${why}, so we cannot tell whether this went through. ${next}`, {
    unconfirmed: true,
  });
}

/** One try. JSON is read here, so that an answer which breaks off counts as no answer. */
async function ask(input: RequestInfo | URL, init: RequestInit): Promise<Response> {
  const response = await fetch(input, init);
  if (isJson(response)) await response.clone().arrayBuffer();
  return response;
}

const isJson = (response: Response): boolean => /json/.test(response.headers.get("Content-Type") ?? "");

/**
 * Gives every request a time-out, which the caller's own signal can shorten.
 * Within it, one that is safe to repeat is repeated while the network or a gateway fails.
 */
async function patientFetch(input: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  const headers = new Headers(init.headers);
  sessionEvents.onRequest?.(headers);
  const kind = {
    writes: (init.method ?? "GET") !== "GET",
    keyed: headers.has("Idempotency-Key"),
  };
  const { body } = init;
  const bytes = body instanceof Blob ? body.size : typeof body === "string" ? body.length : 0;
  const deadline = new AbortController();
  const { signal } = deadline;
  const giveUp = (): void => deadline.abort();
  const timer = setTimeout(giveUp, answerMs + bytes / uploadBytesPerMs);
  // AbortSignal.any is too new for some visitors' phones.
  for (const other of [init.signal, AbortSignal.timeout(downloadMs)])
    other?.addEventListener("abort", giveUp);
  if (init.signal?.aborted) giveUp();
  const tryOnce = (): Promise<Response | undefined> =>
    ask(input, { ...init, headers, signal }).catch(() => undefined);

  let response = await tryOnce();
  for (const wait of kind.keyed || !kind.writes ? waitsMs : []) {
    if (signal.aborted || (response && ![502, 503, 504].includes(response.status))) break;
    await new Promise((resolve) => setTimeout(resolve, wait));
    response = await tryOnce();
  }
  clearTimeout(timer);
  if (!response)
    throw noAnswer(
      signal.aborted ? "The server did not answer in time" : "We could not reach the server",
      kind,
    );
  // Our own errors are JSON. This is a gateway's, which knows no more than we do.
  if (response.status >= 500 && !isJson(response))
    throw noAnswer(`The server did not answer (error ${response.status})`, kind);
  return response;
}

export const createApi = (send: typeof fetch) => hc<Api>("/api", { fetch: send });

export const api = createApi(patientFetch);

/** The one place where a failed answer becomes words. */
export async function refusal(response: Pick<Response, "status" | "json">): Promise<ApiError> {
  // A session that ended elsewhere shows up as one of these, on whatever is asked next.
  if ([401, 403].includes(response.status)) sessionEvents.onRefusal();
  const body = (await response.json().catch(() => undefined)) as Partial<ErrorBody> | undefined;
  const message =
    body?.error?.message ?? `The server answered with an error (${response.status}). Please try again.`;
  return new ApiError(response.status, message, { ...body?.error });
}

export async function read<Body>(request: Promise<ClientResponse<Body, number, "json">>): Promise<Body> {
  const response = await request;
  if (!response.ok) throw await refusal(response);
  return response.json();
}
