import type { Runtime } from "./runtime.ts";

/**
 * Calls that one invocation makes in the same turn, as the messages of a queue batch do, become one call of `run`.
 * They share its result and its failure, so each must be safe to try again.
 */
export function gathered<Item, Result>(
  run: (runtime: Runtime, items: Item[]) => Promise<Result>,
): (runtime: Runtime, items: Item[]) => Promise<Result> {
  const open = new WeakMap<Runtime, { items: Item[]; result: Promise<Result> }>();
  return (runtime, items) => {
    const call = open.get(runtime) ?? {
      items: [] as Item[],
      result: Promise.resolve().then((): Promise<Result> => {
        open.delete(runtime);
        return run(runtime, call.items);
      }),
    };
    open.set(runtime, call);
    call.items.push(...items);
    return call.result;
  };
}
