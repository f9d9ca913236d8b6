import { hash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { getPlatformProxy, unstable_splitSqlQuery as splitSql } from "wrangler";
import { createZone } from "./zone.ts";

export const deploySettings = {
  SITE_URL: "https://www.firm.test",
  MAIL_PROVIDER: "cloudflare",
  MAIL_FROM: "Firm <site@firm.test>",
  NOTIFY_EMAIL: "team@firm.test",
};

const token = "a-stand-in-token";
const uuid = "00000000-0000-4000-8000-000000000000";
const missing = (code, message) => ({ status: 404, errors: [{ code, message }] });
const noWorker = missing(10007, "This Worker does not exist on your account.");

/** workerd's own D1, with the limits on a statement that it does not enforce itself. */
async function openD1(folder) {
  const configPath = join(folder, "wrangler.json");
  const d1_databases = [{ binding: "DB", database_name: "stand-in" }];
  writeFileSync(configPath, JSON.stringify({ compatibility_date: "2026-08-15", d1_databases }));
  const { env, dispose } = await getPlatformProxy({ configPath, persist: false, remoteBindings: false });
  const prepare = ({ sql, params = [] }) =>
    splitSql(sql).map((statement) => {
      if (Buffer.byteLength(statement) > 100_000) throw new Error("statement too long: SQLITE_TOOBIG");
      return params.length > 0 ? env.DB.prepare(statement).bind(...params) : env.DB.prepare(statement);
    });
  return { batch: async (queries) => env.DB.batch(queries.flatMap(prepare)), dispose };
}

/** As much of Cloudflare's API as our scripts and wrangler use, for one account that starts empty. */
export async function startCloudflare() {
  const folder = mkdtempSync(join(tmpdir(), "cloudflare-"));
  const d1 = await openD1(folder);
  const state = {
    databases: [],
    buckets: [],
    queues: [],
    objects: new Map(),
    secrets: {},
    calls: [],
    token,
    domains: [],
    othersDomains: [],
    subscriptions: [{ rate_plan: { id: "workers_paid" } }],
    lastDeployedFrom: "wrangler",
  };
  const { zone, routes: zoneRoutes, visit } = createZone(state);
  let uploadedSql = "";
  /** Runs before each call, and may answer in its place. */
  let interceptor = () => undefined;

  async function takeWorker({ body, headers }) {
    const form = await new Response(body, { headers }).formData();
    state.worker = JSON.parse(form.get("metadata"));
    state.modules = [...form.keys()];
    for (const binding of state.worker.bindings) if (binding.type === "d1") binding.id = uuid;
    for (const { type, name, text } of state.worker.bindings)
      if (type === "secret_text") state.secrets[name] = text;
    return { result: { id: uuid, startup_time_ms: 1, resources: { script: {} } } };
  }

  const queueNamed = (name) => state.queues.find((queue) => queue.queue_name === name);
  const routes = {
    ...zoneRoutes,
    "GET /event_subscriptions/subscriptions": () => ({ result: [] }),
    "GET /subscriptions": () => ({ result: state.subscriptions }),
    "GET /accounts": () => ({ result: [{ id: "0".repeat(32), name: "Sample account" }] }),

    "GET /d1/database": () => ({ result: state.databases }),
    "GET /d1/database/*": ({ name }) => {
      const result = state.databases.find((database) => [database.name, database.uuid].includes(name));
      return result ? { result } : missing(7404, "No such database");
    },
    "POST /d1/database": ({ json }) => {
      state.databases.push({ ...json, uuid });
      return { result: state.databases.at(-1) };
    },
    "POST /d1/database/*/query": async ({ json }) => ({ result: await d1.batch(json.batch ?? [json]) }),
    "POST /d1/database/*/import": async ({ json }) => {
      if (json.action === "init") return { result: { upload_url: `${url}/upload`, filename: "script.sql" } };
      const results = await d1.batch([{ sql: uploadedSql }]);
      const result = { num_queries: results.length, meta: results.at(-1).meta };
      return { result: { success: true, status: "complete", messages: [], result } };
    },
    "PUT /upload": ({ body }) => {
      uploadedSql = body.toString();
      return { headers: { ETag: hash("md5", body) } };
    },

    "GET /r2/buckets/*": ({ name, headers }) =>
      state.buckets.some(
        (bucket) => bucket.name === name && bucket.jurisdiction === headers["cf-r2-jurisdiction"],
      )
        ? { result: { name } }
        : missing(10006, "No such bucket"),
    "POST /r2/buckets": ({ json, headers }) => ({
      result: state.buckets.push({ ...json, jurisdiction: headers["cf-r2-jurisdiction"] }),
    }),
    // One to a page, so that any list of two needs its cursor.
    "GET /r2/buckets/*/objects": ({ query }) => {
      const [key, next] = [...state.objects.keys()].sort().filter((key) => key > (query.get("cursor") ?? ""));
      return { result: key ? [{ key }] : [], result_info: next ? { cursor: key } : {} };
    },
    "GET /r2/buckets/*/objects/**": ({ rest }) =>
      state.objects.has(rest) ? { bytes: state.objects.get(rest) } : missing(10007, "No such key"),
    "PUT /r2/buckets/*/objects/**": ({ rest, body }) => ({ result: state.objects.set(rest, body).size }),

    "GET /queues": ({ query }) => ({
      result: query.getAll("name").flatMap((name) => queueNamed(name) ?? []),
    }),
    "POST /queues": ({ json }) => {
      state.queues.push({ ...json, queue_id: json.queue_name, consumers: [], producers: [] });
      return { result: state.queues.at(-1) };
    },
    "POST /queues/*/consumers": ({ name, json }) => {
      queueNamed(name).consumers.push({ ...json, script: json.script_name, consumer_id: "1" });
      return {};
    },
    "PUT /queues/*/consumers/*": () => ({}),

    "GET /workers/services/*": () =>
      state.worker
        ? { result: { default_environment: { script: { last_deployed_from: state.lastDeployedFrom } } } }
        : noWorker,
    "GET /workers/scripts/*/settings": () => (state.worker ? { result: state.worker } : noWorker),
    "GET /workers/scripts/*/deployments": () => ({ result: { deployments: [] } }),
    "GET /workers/scripts/*/secrets": () =>
      state.worker ? { result: Object.keys(state.secrets).map((name) => ({ name })) } : noWorker,
    "PUT /workers/scripts/*/secrets": ({ json }) => {
      state.secrets[json.name] = json.text;
      return {};
    },
    "DELETE /workers/scripts/*/secrets/**": ({ rest }) =>
      rest in state.secrets ? { result: delete state.secrets[rest] } : missing(10056, "No such secret"),
    "POST /workers/scripts/*/assets-upload-session": ({ json }) => {
      state.assets = Object.keys(json.manifest);
      const script = state.assets.find((file) => file.endsWith(".js"));
      state.homePage = `<script type="module" src="${script}"></script>`;
      return { result: { jwt: state.token, buckets: [[json.manifest[script].hash]] } };
    },
    "POST /workers/assets/upload": () => ({ result: { jwt: "uploaded" } }),
    "GET /workers/domains": () => ({
      result: [
        ...state.othersDomains,
        ...state.domains.map((hostname) => ({ hostname, service: "consultancy-site" })),
      ],
    }),
    "PUT /workers/scripts/*": takeWorker,
    "POST /workers/scripts/*/versions": takeWorker,
    "POST /workers/scripts/*/deployments": () => ({}),
    "PATCH /workers/scripts/*/script-settings": () => ({}),
    "GET /workers/workers/*": () => ({ result: { subdomain: { enabled: false, previews_enabled: false } } }),
    "GET /workers/subdomain": () => ({ result: { subdomain: "sample" } }),
    "GET /workers/scripts/*/subdomain": () => ({ result: { enabled: false, previews_enabled: false } }),
    "POST /workers/scripts/*/subdomain": ({ json }) => ({ result: json }),
    "POST /workers/scripts/*/domains/changeset": () => ({
      result: { added: [], removed: [], updated: [], conflicting: [] },
    }),
    "PUT /workers/scripts/*/domains/records": ({ json }) => {
      state.domains = json.origins.map(({ hostname }) => hostname);
      return {};
    },
    "PUT /workers/scripts/*/schedules": ({ json }) => {
      state.crons = json.map(({ cron }) => cron);
      return {};
    },
  };

  async function answer(request) {
    const { pathname, searchParams: query } = new URL(request.url, url);
    if (pathname === "/internet") return visit(new URL(query.get("url")));
    const call = `${request.method} ${pathname.replace(/^\/accounts\/\w+/, "")}`;
    const { headers } = request;
    const body = await buffer(request);
    if (call !== "PUT /upload" && headers.authorization !== `Bearer ${state.token}`)
      return { status: 403, errors: [{ code: 10000, message: "Authentication error" }] };
    state.calls.push(call);
    const json =
      /^[[{]/.test(body.subarray(0, 1).toString()) && !call.includes("/objects/") && JSON.parse(body);
    const intercepted = await interceptor(call, json);
    if (intercepted) return intercepted;
    for (const [pattern, route] of Object.entries(routes)) {
      const match = new RegExp(`^${pattern.replace("**", "(.+)").replaceAll("*", "([^/]+)")}$`).exec(call);
      if (match)
        return route({ name: match[1], rest: decodeURIComponent(match[2]), query, json, body, headers });
    }
    return { status: 400, errors: [{ code: 7003, message: `The stand-in has no route for ${call}` }] };
  }

  const server = createServer(async (request, response) => {
    const {
      status = 200,
      headers,
      bytes,
      ...body
    } = await answer(request).catch((error) => ({
      status: 400,
      errors: [{ code: 7500, message: error.message }],
    }));
    response.writeHead(status, { "Content-Type": "application/json", ...headers });
    response.end(
      bytes ?? JSON.stringify({ success: status === 200, errors: [], messages: [], result: {}, ...body }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;

  return {
    state,
    zone,
    intercept: (next) => (interceptor = next),
    rows: async (sql, ...params) => (await d1.batch([{ sql, params }]))[0].results,
    /** Points wrangler and our scripts here, and away from any sign-in that this machine has. */
    env: {
      CLOUDFLARE_API_BASE_URL: url,
      CLOUDFLARE_API_TOKEN: token,
      CLOUDFLARE_ACCOUNT_ID: "",
      CLOUDFLARE_API_KEY: "",
      NODE_OPTIONS: `--import=${new URL("only-loopback.ts", import.meta.url)}`,
      XDG_CONFIG_HOME: folder,
      WRANGLER_CACHE_DIR: folder,
      SECRETS_FILE: join(folder, "secrets.json"),
    },
    async close() {
      server.closeAllConnections();
      server.close();
      await d1.dispose();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
