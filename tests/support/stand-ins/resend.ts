/** Resend's mail API, as far as we use it: authentication, idempotency keys, a rate, and faults on demand. */
export function createResend() {
  const state = { accepted: [], calls: 0, overRate: 0, keys: new Map() };
  /** Asked on each call, with its idempotency key. It may answer `{ status, name?, retryAfter?, afterAccepting? }`. */
  let fault = () => undefined;
  let invalid = [];
  /** Requests allowed in any one second, and when the latest arrived. */
  let rate = Number.POSITIVE_INFINITY;
  let recent = [];

  function isOverRate() {
    recent = recent.filter((at) => at > performance.now() - 1000);
    if (recent.length >= rate) return true;
    recent.push(performance.now());
    return false;
  }

  const refuse = (status, name, headers = {}) => ({
    status,
    headers,
    json: { name, message: `A stand-in's ${name}` },
  });

  function accept(request, mails) {
    const key = request.headers["idempotency-key"];
    const body = JSON.stringify(request.json);
    if (key && state.keys.has(key) && state.keys.get(key) !== body)
      return refuse(409, "invalid_idempotent_request");
    if (!key || !state.keys.has(key)) state.accepted.push(...mails);
    state.keys.set(key, body);
    return {
      json: Array.isArray(request.json)
        ? { data: mails.map((_, at) => ({ id: `${key}-${at}` })) }
        : { id: key },
    };
  }

  function send(request, mails) {
    state.calls++;
    if (!request.headers["user-agent"]) return refuse(403, "missing_user_agent");
    if (request.headers.authorization !== "Bearer re_test") return refuse(401, "missing_api_key");
    if (isOverRate()) {
      state.overRate++;
      return refuse(429, "rate_limit_exceeded", { "Retry-After": "1" });
    }
    if (mails.length > 100 || mails.some(({ to }) => invalid.includes(to[0])))
      return refuse(422, "validation_error");
    const failure = fault(request.headers["idempotency-key"]);
    if (!failure) return accept(request, mails);
    if (failure.afterAccepting) accept(request, mails);
    const headers = failure.retryAfter ? { "Retry-After": String(failure.retryAfter) } : {};
    return refuse(failure.status, failure.name ?? "application_error", headers);
  }

  return {
    state,
    setFault: (next) => (fault = next),
    setRate: (perSecond) => (rate = perSecond),
    routes: {
      "POST /emails": (request) => send(request, [request.json]),
      "POST /emails/batch": (request) => send(request, request.json),
      "GET /state": () => ({
        json: { accepted: state.accepted, calls: state.calls, overRate: state.overRate },
      }),
      "PUT /rate": ({ json }) => {
        rate = json;
        return { json: {} };
      },
      /** Addresses that spoil any request that they are in. */
      "PUT /invalid": ({ json }) => {
        invalid = json;
        return { json: {} };
      },
      /** `{ always }` fails every call from now on; `{ cycle }` repeats a list in which null is a success. */
      "PUT /fault": ({ json }) => {
        fault = () => json.always ?? json.cycle?.[state.calls % json.cycle.length];
        return { json: {} };
      },
    },
  };
}
