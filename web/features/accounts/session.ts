import type { InferResponseType } from "hono/client";
import { useEffect } from "react";
import { ApiError, api, read } from "#web/lib/api.ts";
import { forgetVisit } from "#web/lib/form-drafts.ts";
import { sessionEvents } from "#web/lib/session-events.ts";
import { createStore } from "#web/lib/store.ts";
import { forgetAllUnsavedText } from "#web/lib/unsaved-names.ts";

export type SessionUser = NonNullable<InferResponseType<typeof api.auth.session.$get>["user"]>;

// Not a query: every page needs it, and the query library would be a tenth of a public page's script.
const session = createStore<SessionUser | null | undefined>(undefined);
const failure = createStore<Error | undefined>(undefined);
/** Until they are said to be saved, recovery codes outlast a visit to another screen, but not their user. */
export const unsavedCodes = createStore<string[] | undefined>(undefined);
let asked = 0;
let renewing = false;
let otherTabs: BroadcastChannel | undefined;

/** Answers whether it replaced something else that was known. */
function adopt(user: SessionUser | null): boolean {
  asked++;
  failure.set(undefined);
  const before = session.get();
  if (JSON.stringify(before) === JSON.stringify(user)) return false;
  if (before && before.id !== user?.id) {
    unsavedCodes.set(undefined);
    sessionEvents.onUserChange();
  } else if (before) sessionEvents.onAccountChange();
  session.set(user);
  return before !== undefined;
}

// Tabs share one cookie. Each asks the server for itself, so the message says nothing of who it is.
const tellOtherTabs = (news: "changed" | "left" = "changed"): void => otherTabs?.postMessage(news);

export function changeUser(user: SessionUser | null): void {
  adopt(user);
  tellOtherTabs();
}

/** For a session that its user has ended. Unlike one that expires, it takes what they typed with it. */
export function forgetUser(): void {
  adopt(null);
  forgetAllUnsavedText();
  forgetVisit();
  tellOtherTabs("left");
}

/** A failure leaves what is known as it is: it does not mean that no one is signed in. */
export async function refreshSession(): Promise<void> {
  if (renewing) return;
  const thisTime = ++asked;
  try {
    const { user } = await read(api.auth.session.$get());
    // Someone may have signed in or out while this was on its way.
    if (thisTime === asked && adopt(user)) tellOtherTabs();
  } catch (error) {
    if (session.get() === undefined && error instanceof Error) failure.set(error);
  }
}
sessionEvents.onRefusal = refreshSession;

/** For a request that replaces the session. Until it is answered, the old cookie would read as signed out. */
export async function withNewSession<Answer>(request: Promise<Answer>): Promise<Answer> {
  asked++;
  renewing = true;
  const [outcome] = await Promise.allSettled([request]);
  renewing = false;
  await refreshSession();
  tellOtherTabs();
  if (outcome.status === "fulfilled") return outcome.value;
  const lost = outcome.reason instanceof ApiError && outcome.reason.unconfirmed;
  if (!lost || session.get()) throw outcome.reason;
  const signedOut =
    "No answer came, but your session has ended, as it does when this change is made. Sign in the new way.";
  throw new ApiError(0, signedOut, { unconfirmed: true });
}

function follow(): void {
  otherTabs = new BroadcastChannel("session");
  otherTabs.onmessage = ({ data }) => {
    // What was typed into a public form is kept by each tab for itself.
    if (data !== "left") return void refreshSession();
    forgetVisit();
    adopt(null);
  };
  // For what happens on another device. A visitor who is known to be signed out costs no request.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && session.get() !== null) void refreshSession();
  });
  if (asked === 0) void refreshSession();
}

/** Undefined until it is known, which includes the server's render. */
export function useSession(): SessionUser | null | undefined {
  useEffect(() => {
    if (!otherTabs) follow();
  }, []);
  return session.use();
}

/** Why the session is still not known. */
export const useSessionFailure = failure.use;
