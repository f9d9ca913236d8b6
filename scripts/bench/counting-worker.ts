// Runs in workerd, around the built Worker, and counts the calls that requests make to D1.
type Fetch = (request: Request, env: { DB: object }, lifetime: unknown) => Promise<Response>;

/** What D1 has a limit on. The sizes are in bytes. */
export type Demands = Record<"statements" | "mostValues" | "longestSql" | "largestValue", number>;

const sendsQuery = new Set(["batch", "run", "all", "raw", "first", "exec"]);

export function counting(worker: { fetch: Fetch }): { fetch: Fetch } {
  let trips = 0;
  const originals = new WeakMap<object, object>();

  const demands: Demands = { statements: 0, mostValues: 0, longestSql: 0, largestValue: 0 };

  function note(call: string | symbol, args: unknown[]): void {
    const sizes = (): number[] => args.map((value) => Buffer.byteLength(String(value)));
    if (call === "prepare") {
      demands.statements++;
      demands.longestSql = Math.max(demands.longestSql, ...sizes());
    } else if (call === "bind") {
      demands.mostValues = Math.max(demands.mostValues, args.length);
      demands.largestValue = Math.max(demands.largestValue, ...sizes());
    }
  }

  function watched<T extends object>(target: T): T {
    const proxy = new Proxy(target, {
      get(_, name) {
        const value: unknown = Reflect.get(target, name);
        if (typeof value !== "function") return value;
        return (...args: unknown[]) => {
          if (name === "batch") args[0] = (args[0] as object[]).map((statement) => originals.get(statement));
          note(name, args);
          const result = value.apply(target, args);
          if (!sendsQuery.has(String(name))) return watched(result);
          trips++;
          return result;
        };
      },
    });
    originals.set(proxy, target);
    return proxy;
  }

  let bindings: { DB: object } | undefined;
  return {
    ...worker,
    async fetch(request, env, lifetime) {
      if (request.url.endsWith("/d1-round-trips")) return Response.json(trips);
      if (request.url.endsWith("/d1-demands")) return Response.json(demands);
      bindings ??= { ...env, DB: watched(env.DB) };
      return worker.fetch(request, bindings, lifetime);
    },
  };
}
