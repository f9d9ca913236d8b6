const denied = { status: 403, errors: [{ code: 10000, message: "Authentication error" }] };

/** One well-kept zone, firm.test: its part of the API, and what the internet sees of it. */
export function createZone(account) {
  const zone = {
    status: "active",
    /** The names that have an A record. */
    records: [],
    /** As with the token of `wrangler login`. */
    hidesRecords: false,
    settings: { always_use_https: "on", email_obfuscation: "off", rocket_loader: "off" },
    senders: ["firm.test"],
    routing: { enabled: false, support_subaddress: false },
    rules: [],
    /** Stands in for the zone's own changes to a page, or for an earlier release. */
    rewrite: (html) => html,
    health: { status: 200 },
  };

  const routes = {
    "GET /zones": ({ query }) => ({
      result: query.get("name") === "firm.test" ? [{ id: "1", name: "firm.test", status: zone.status }] : [],
    }),
    "GET /zones/1/dns_records": ({ query }) =>
      zone.hidesRecords
        ? denied
        : { result: [{ type: "MX" }, ...(zone.records.includes(query.get("name")) ? [{ type: "A" }] : [])] },
    "GET /zones/1/settings/*": ({ name }) => ({ result: { value: zone.settings[name] } }),
    "GET /zones/1/email/routing": () => ({ result: zone.routing }),
    "GET /zones/1/email/routing/rules": () => ({ result: zone.rules }),
    "GET /zones/1/email/sending/subdomains": () => ({
      result: zone.senders.map((name) => ({ name, enabled: true })),
    }),
  };

  function visit({ protocol, hostname, pathname, searchParams }) {
    if (hostname === "cloudflare-dns.com") {
      const Answer = zone.records.includes(searchParams.get("name")) ? [{ type: 1, data: "192.0.2.1" }] : [];
      return { Status: 0, Answer };
    }
    if (!account.domains?.includes(hostname)) return { status: 530 };
    const site = account.worker.bindings.find(({ name }) => name === "SITE_URL").text;
    if (`${protocol}//${hostname}` !== site) return { status: 301, headers: { Location: site + pathname } };
    if (pathname === "/api/health") return zone.health;
    return {
      headers: { "Content-Security-Policy": "default-src 'none'" },
      bytes: zone.rewrite(account.homePage),
    };
  }

  return { zone, routes, visit };
}
