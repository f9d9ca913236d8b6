import { keptStore } from "#web/lib/kept-store.ts";
import type { Account } from "./account.ts";

/**
 * The account as it was before a request whose answer would hold recovery codes, until they arrive. It is kept
 * through a reload, since an answer that is lost takes the new session with it, and they must sign in again.
 */
export const awaitingCodes = keptStore<
  (Pick<Account, "id" | "factorSetUpAt"> & { firstPasskey?: true }) | null
>("awaited-codes", null);
