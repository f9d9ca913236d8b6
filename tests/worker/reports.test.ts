import { beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { acceptance, adding, newDeal } from "../support/clients.ts";
import { askForPaper, gatedPaper, visit } from "../support/marketing.ts";
import { contactOf, succeeding } from "../support/records.ts";
import {
  account,
  consultation,
  count,
  cron,
  enquiry,
  mailTo,
  newEmail,
  rows,
  seed,
  visitor,
} from "../support/site.ts";

let owner;
/** Moves the clock, and signs an owner in there. */
async function at(instant) {
  vi.setSystemTime(new Date(instant));
  owner = await account("owner");
}
const report = (path) => succeeding(owner.get(`/api/admin/reports/${path}`));
const traffic = async (by, period = "") =>
  Object.fromEntries(
    (await report(`traffic?by=${by}${period}`)).rows.map(({ name, now }) => [name, now.join("/")]),
  );

beforeAll(() => seed());
beforeEach(async () => {
  owner = await account("owner");
  await rows("delete from visit_totals");
});

describe("visits", () => {
  test("are counted as totals that hold nothing of the visitor, and set no cookie", async () => {
    const person = visitor({ cf: { country: "DE" } });
    const { status, headers } = await visit(
      { path: "/siem", referrer: "https://www.example.org/a?who=me", utmCampaign: 'a "b"' },
      {},
      person,
    );
    expect([status, headers.getSetCookie()]).toEqual([204, []]);
    await visit({ path: "/blog", internal: true }, {}, person);
    await visit({ path: "/made-up-for-jane", utmCampaign: "jane@example.org" });
    await person.post("/api/visits/forms", { form: "enquiry", step: "begun" }, { "User-Agent": "curl/8" });
    expect(await traffic("page")).toEqual({ "/siem": "1/1", "/blog": "1/0", "(no such page)": "1/1" });
    expect([
      await traffic("referrer"),
      await traffic("country"),
      await traffic("device"),
      await traffic("form"),
    ]).toEqual([
      { "example.org": "1", "None given": "1" },
      { Germany: "1", Unknown: "1" },
      { Computer: "2" },
      {},
    ]);
    expect(JSON.stringify(await rows("select * from visit_totals"))).not.toMatch(
      /jane|who=|2001:db8|Mozilla/,
    );
  });

  test("are not counted for bots, the team, screens, Global Privacy Control, or when an owner says so", async () => {
    await visit({}, { "User-Agent": "Googlebot/2.1" });
    await visit({}, { "Sec-GPC": "1" });
    await visit({}, {}, await account("editor"));
    for (const path of ["/admin/deals", "/dashboard", "/account", "/proposal?token=a"]) await visit({ path });
    const setCounting = async (who, countVisits) =>
      who.put("/api/admin/site/firm", { ...(await who.get("/api/admin/site/firm")).json, countVisits });
    const policy = async () => (await visitor().get("/privacy-policy")).text;
    expect((await setCounting(await account("staff"), false)).status).toBe(403);
    await succeeding(setCounting(owner, false));
    await visit();
    expect([await count("visit_totals"), await policy()]).toEqual([
      0,
      expect.stringContaining("We run no analytics"),
    ]);
    await succeeding(setCounting(owner, true));
    expect(await policy()).toMatch(/^(?!.*We run no analytics).*We count visits ourselves/s);
    await visit({}, {}, await account());
    expect(await traffic("page")).toEqual({ "/": "1/1" });
  });

  test("by made-up names stop being named at the day's cap, and a known name still counts", async () => {
    for (let n = 0; n < 105; n++) await visit({ utmCampaign: `made-up-${n}` });
    await visit({ utmCampaign: "made-up-0" });
    const campaigns = await traffic("campaign");
    expect(Object.keys(campaigns)).toHaveLength(101);
    expect(campaigns).toMatchObject({ "made-up-0": "2", "Others, not counted by name": "5" });
    expect(await count("visit_totals")).toBe(8);
  });

  test("of a month that has ended are the same, for any period, once it is summed", async () => {
    for (const day of ["01-31", "02-01", "02-14", "02-28", "03-01"]) {
      await at(`2031-${day}T12:00:00Z`);
      await visit();
    }
    await at("2031-03-05T12:00:00Z");
    const totals = () =>
      Promise.all(
        ["02-01&to=2031-02-28", "01-31&to=2031-03-01", "02-02&to=2031-03-01", "02-01&to=2031-02-27"].map(
          async (days) => (await traffic("device", `&from=2031-${days}`)).Computer,
        ),
      );
    expect(await totals()).toEqual(["3", "5", "3", "2"]);
    await cron();
    expect(await count("visit_totals where period = '2031-02'")).toBe(10);
    expect(await totals()).toEqual(["3", "5", "3", "2"]);
  });
});

describe("reports", () => {
  const enquire = (email, origin, form = enquiry) =>
    succeeding(
      visitor().post(form === enquiry ? "/api/enquiries" : "/api/consultations", form({ email, origin })),
    );
  const from = (utmCampaign) => ({ utmCampaign, utmSource: "LinkedIn", landingPage: "/siem" });
  const direct = { landingPage: "/" };

  test("equal counts made from the rows, across a change of clocks, and after a merge and an erasure", async () => {
    const [ann, bob, bobAtHome, cy] = ["ann", "bob", "home", "cy"].map(newEmail);
    // London's clocks go forward on the 28th, so the period is an hour short, and ends at 23:00 UTC.
    const period = "from=2032-03-27&to=2032-03-28";
    const steps = [
      ["03-26T23:59", () => enquire(newEmail(), from("spring"))],
      [
        "03-27T00:00",
        async () => succeeding(askForPaper(await gatedPaper(owner), { email: ann, origin: from("spring") })),
      ],
      ["03-27T09:00", () => enquire(ann, direct)],
      ["03-27T10:00", () => enquire(bob, from("autumn"), consultation)],
      ["03-28T00:30", () => enquire(bobAtHome, direct)],
      [
        "03-28T12:00",
        async () => {
          const deal = await newDeal(owner, {}, ann);
          await deal.propose();
          await succeeding(visitor().post("/api/proposals/accept", acceptance((await deal.propose()).token)));
          await adding(owner)("/deals", {
            title: "More",
            contactId: deal.contactId,
            currency: "JPY",
            amountMinor: 5,
            stage: "won",
          });
        },
      ],
      ["03-28T22:59", () => enquire(cy, undefined)],
      ["03-28T23:00", () => enquire(newEmail(), from("spring"))],
    ];
    for (const [time, act] of steps) {
      await at(`2032-${time}:00Z`);
      await visit({ utmCampaign: "spring" });
      await act();
    }
    async function expectLeads(expected) {
      const inLondon = ({ created_at }) =>
        new Date(created_at).toLocaleDateString("sv-SE", { timeZone: "Europe/London" });
      const counted = (await rows("select created_at from leads")).filter((lead) =>
        ["2032-03-27", "2032-03-28"].includes(inLondon(lead)),
      );
      for (const by of ["source", "landing", "service", "publication", "campaign"]) {
        const { total, rows: lines } = await report(`funnel?by=${by}&${period}`);
        expect([total.now.leads, lines.reduce((sum, { now }) => sum + now.leads, 0)]).toEqual([
          counted.length,
          counted.length,
        ]);
        for (const { id, now } of lines)
          expect((await report(`people?by=${by}&${period}&row=${encodeURIComponent(id)}`)).total).toBe(
            now.leads,
          );
      }
      expect((await report(`trend?${period}`)).now.map(({ leads }) => leads)).toEqual(
        ["27", "28"].map((day) => counted.filter((lead) => inLondon(lead).endsWith(day)).length),
      );
      const lines = (await report(`funnel?${period}`)).rows;
      expect(
        Object.fromEntries(lines.filter(({ now }) => now.leads).map(({ name, now }) => [name, now.leads])),
      ).toEqual(expected);
      return Object.fromEntries(lines.map((line) => [line.name, line]));
    }

    const { spring, autumn } = await expectLeads({ spring: 2, autumn: 1, "No campaign": 1, Unknown: 1 });
    expect(spring).toMatchObject({
      now: { visits: 6, downloads: 1, proposals: 1, won: 2, money: { GBP: 200_000, JPY: 5 } },
      before: { visits: 1, leads: 1 },
    });
    expect(autumn.now.consultations).toBe(1);
    expect((await owner.get(`/api/admin/reports/funnel.csv?${period}`)).text).toContain(
      "spring,6,1,1,0,2,1,0,0,1,0,2,0,2000.00,0.00,5,0",
    );
    expect((await report("campaigns")).items).toMatchObject([
      { campaign: "spring", visits: 8, leads: 4 },
      { campaign: "autumn", visits: 0, leads: 1 },
    ]);

    await succeeding(
      owner.post(`/api/admin/contacts/${(await contactOf(bob)).id}/merge`, {
        otherId: (await contactOf(bobAtHome)).id,
      }),
    );
    await expectLeads({ spring: 2, autumn: 2, Unknown: 1 });
    await succeeding(owner.post("/api/admin/privacy/erasure", { email: ann }));
    const after = await expectLeads({ autumn: 2, Unknown: 1 });
    expect([after.spring.now.won, after.Unknown.now.money]).toEqual([0, { GBP: 200_000 }]);
  });

  test("refuse a period that is backwards or too long, and show an editor no leads", async () => {
    for (const period of ["from=2031-02-02&to=2031-02-01", "from=2020-01-01&to=2031-01-01"])
      expect((await owner.get(`/api/admin/reports/funnel?${period}`)).status).toBe(400);
    expect(
      (await succeeding((await account("editor")).get("/api/admin/reports/trend"))).now[0].leads,
    ).toBeNull();
  });

  test("the short step of a trend is its first, and its CSV is named for the period", async () => {
    const period = "from=2026-01-01&to=2026-02-05";
    const { now } = await succeeding(owner.get(`/api/admin/reports/trend?${period}`));
    expect([now[0], now[1], now.at(-1)].map(({ from, to }) => `${from} ${to}`)).toEqual([
      "2026-01-01 2026-01-01",
      "2026-01-02 2026-01-08",
      "2026-01-30 2026-02-05",
    ]);
    const { headers } = await owner.get(`/api/admin/reports/trend.csv?${period}`);
    expect(headers.get("Content-Disposition")).toContain("over-time_2026-01-01_to_2026-02-05.csv");
  });

  test("are mailed on Monday morning, once, to those who asked", async () => {
    await at("2033-01-05T12:00:00Z");
    const { email } = owner;
    await succeeding(owner.put("/api/admin/reports/weekly-summary", { wanted: true }));
    await enquire(newEmail(), from("winter"));
    const totals = [];
    for (const time of ["10T07:59", "10T08:01", "11T08:01"]) {
      await at(`2033-01-${time}:00Z`);
      await cron();
      totals.push(
        (await mailTo(email)).filter(({ text }) => text.includes("winter: visits 0, leads 1")).length,
      );
    }
    expect(totals).toEqual([0, 1, 1]);
  });
});
