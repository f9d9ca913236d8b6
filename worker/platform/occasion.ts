import { AsyncLocalStorage } from "node:async_hooks";

/** A request, a queue's batch or a run of the cron. Log lines and audit entries take these from it, unasked. */
interface Occasion {
  id: string;
  /** The network address of a request. */
  address?: string | undefined;
  /** The account and any API token that it came with, once those have been checked. */
  userId?: string;
  tokenId?: string;
}

const occasions = new AsyncLocalStorage<Occasion>();

/** It lasts for all that `work` begins, even after the answer has gone. */
export const asOccasion = <T>(work: () => T, address?: string): T =>
  occasions.run({ id: crypto.randomUUID(), address }, work);

export const occasion = (): Occasion => occasions.getStore() ?? { id: "" };
