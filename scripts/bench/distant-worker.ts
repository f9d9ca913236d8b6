// Runs in workerd, around the built Worker: a location with nothing in its cache, 100 ms from D1 and R2.
type Bindings = { DB: object; FILES: object };
type Fetch = (request: Request, env: Bindings, lifetime: unknown) => Promise<Response>;

const travels = new Set(["batch", "run", "all", "raw", "first", "exec", "get", "head", "put"]);

export function distant(worker: { fetch: Fetch }): { fetch: Fetch } {
  const originals = new WeakMap<object, object>();

  function slowed<T extends object>(target: T): T {
    const proxy = new Proxy(target, {
      get(_, name) {
        const value: unknown = Reflect.get(target, name);
        if (typeof value !== "function") return value;
        return (...args: unknown[]) => {
          if (name === "batch") args[0] = (args[0] as object[]).map((statement) => originals.get(statement));
          if (!travels.has(String(name))) return slowed(value.apply(target, args));
          return new Promise((resolve) => setTimeout(resolve, 100)).then(() => value.apply(target, args));
        };
      },
    });
    originals.set(proxy, target);
    return proxy;
  }

  let bindings: Bindings | undefined;
  return {
    ...worker,
    fetch(request, env, lifetime) {
      (caches as CacheStorage & { default: Cache }).default.match = async () => undefined;
      bindings ??= { ...env, DB: slowed(env.DB), FILES: slowed(env.FILES) };
      return worker.fetch(request, bindings, lifetime);
    },
  };
}
