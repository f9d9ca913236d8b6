import { beforeAll, describe, expect, test } from "vitest";
import { blockTypes } from "#contracts/blocks.ts";
import { png } from "../support/images.ts";
import { addPage, changePage, htmlAt, pageStep, storedPage } from "../support/own-site.ts";
import { succeeding } from "../support/records.ts";
import {
  account,
  consultation,
  count,
  cron,
  mailAbout,
  rows,
  seed,
  travel,
  visitor,
} from "../support/site.ts";

let staff;
beforeAll(async () => {
  await seed();
  staff = await account("staff");
  await cron();
});

const text = (markdown) => ({ blocks: [{ type: "text", markdown }] });
const statusAt = async (path) => (await visitor().get(path)).status;
const found = async (q) => (await visitor().get(`/api/search?q=${q}`)).json.items.map(({ path }) => path);
const mainOf = async (path) => /<main.*<\/main>/s.exec(await htmlAt(path))[0];
const addProof = async (record) => (await succeeding(staff.post("/api/admin/site/proof", record))).id;

describe("a new page", () => {
  test("is served under one heading, with its form, and is in search and the sitemap", async () => {
    const blocks = [{ type: "text", markdown: "We hire **zymurgists**." }, { type: "form" }];
    const { status, json } = await staff.post("/api/admin/pages", {
      title: "Careers",
      slug: "careers",
      status: "published",
      blocks,
    });
    expect([status, json.path]).toEqual([201, "/careers"]);
    const html = await htmlAt("/careers");
    expect(html.match(/<h1.*?<\/h1>/g)).toEqual([expect.stringContaining("Careers")]);
    expect(html).toContain('action="/enquiry/send"');
    expect(html).toContain('<meta name="description" content="We hire zymurgists."');
    expect(html.match(/<strong>zymurgists|u003cstrong/g)).toHaveLength(1);
    expect(await found("zymurgists")).toEqual(["/careers"]);
    expect(await htmlAt("/sitemap.xml")).toContain("/careers</loc>");
    expect((await visitor().get("/Careers/")).headers.get("Location")).toBe("/careers");
  });

  test("that is unlisted is served, and is in neither", async () => {
    const { path } = await addPage(staff, { unlisted: true, ...text("An offer for philatelists.") });
    expect(await htmlAt(path)).toContain('<meta name="robots" content="noindex"');
    expect(await found("philatelists")).toEqual([]);
    expect(await htmlAt("/sitemap.xml")).not.toContain(path);
  });

  test.each([
    "admin",
    "API",
    "/blog/",
    "auth",
    "emergency",
    "media",
    "assets",
    "feed.xml",
    "robots.txt",
    "blog/x",
    "siem",
    "founder",
    "careers",
    "!!!",
  ])("cannot take the address %s", async (slug) => {
    const { status, json } = await staff.post("/api/admin/pages", { title: "T", slug, status: "published" });
    expect([400, 409]).toContain(status);
    expect(json.error.fields.slug).toBeDefined();
  });

  test("makes an address from its title, in any script, with a number if it must", async () => {
    expect((await addPage(staff, { title: "Blog" })).path).toBe("/blog-2");
    const { path } = await addPage(staff, { title: "Über 安全" });
    expect([decodeURI(path), await statusAt(path)]).toEqual(["/uber-安全", 200]);
  });

  test("is one page when two ask for its address at once, or one asks twice under a key", async () => {
    const post = (slug, headers) => staff.post("/api/admin/pages", { title: slug, slug }, headers);
    expect((await Promise.all([post("race"), post("race")])).map(({ status }) => status).sort()).toEqual([
      201, 409,
    ]);
    const key = { "Idempotency-Key": crypto.randomUUID() };
    expect((await post("twice", key)).json.id).toBe((await post("twice", key)).json.id);
  });

  test.each([
    [[{ type: "carousel" }], /type must be one of hero, text/],
    [[{ type: "hero", buttons: [{ label: "Go", href: "javascript:alert(1)" }] }], /Button link must be/],
    [[{ type: "hero", buttons: [{ label: "Go", href: "//evil.example" }] }], /Button link must be/],
    [[{ type: "hero", image: "https://example.org/a.png" }], /from the library/],
    [Array(61).fill({ type: "form" }), /60 at most/],
    [Array(2).fill({ type: "text", markdown: "x".repeat(450_000) }), /800 kB at most/],
  ])("is refused for blocks that are wrong (%#)", async (blocks, message) => {
    const { status, json } = await staff.post("/api/admin/pages", { title: "T", blocks });
    expect([status, json.error.message]).toEqual([400, expect.stringMatching(message)]);
  });
});

describe("versions", () => {
  test("a draft is seen only by its link, until that is replaced", async () => {
    const { id, path, previewPath } = await addPage(staff, {
      status: "draft",
      ...text("Embargoed xylophones."),
    });
    expect(await statusAt(path)).toBe(404);
    expect(await found("xylophones")).toEqual([]);
    expect(await htmlAt("/api/site")).not.toContain(path);
    const preview = await visitor().get(previewPath);
    expect(preview.text).toMatch(/noindex.*Embargoed xylophones/s);
    expect(preview.headers.get("Cache-Control")).toBe("no-store");
    const renewed = await succeeding(pageStep(staff, "DELETE", id, "preview-link"));
    expect([
      await statusAt(previewPath),
      await statusAt(renewed.previewPath),
      await statusAt(`${renewed.previewPath}x`),
    ]).toEqual([404, 200, 404]);
  });

  test("a live page's draft leaves it as it is, and can be discarded or brought back", async () => {
    const { id, path } = await addPage(staff);
    await succeeding(changePage(staff, id, { status: "draft", slug: "not-yet", ...text("Second words.") }));
    expect(await htmlAt(path)).toContain("First words.");
    expect((await succeeding(pageStep(staff, "DELETE", id, "draft"))).blocks[0].markdown).toBe(
      "First words.",
    );
    const [newest] = (await staff.get(`/api/admin/pages/${id}/revisions`)).json.items;
    const restored = await succeeding(pageStep(staff, "POST", id, `revisions/${newest.id}/restore`));
    expect(restored).toMatchObject({ hasDraft: true, path, blocks: [{ markdown: "Second words." }] });
    expect(await htmlAt(path)).toContain("First words.");
  });

  test("a schedule publishes a new page and a live one's changes, and hiding ends it", async () => {
    const publishAt = new Date(Date.now() + 3_600_000).toISOString();
    const [fresh, live, hidden] = [
      await addPage(staff, { publishAt }),
      await addPage(staff),
      await addPage(staff),
    ];
    for (const { id } of [live, hidden])
      await succeeding(changePage(staff, id, { publishAt, slug: `later-${id}`, ...text("Later words.") }));
    await succeeding(pageStep(staff, "POST", hidden.id, "hide"));
    await addPage(staff, { slug: `later-${live.id}` });
    await cron();
    expect([await statusAt(fresh.path), await htmlAt(live.path)]).toEqual([
      404,
      expect.stringContaining("First words."),
    ]);
    travel(61);
    await cron();
    expect([await statusAt(fresh.path), await statusAt(hidden.path)]).toEqual([200, 404]);
    expect(await htmlAt(live.path)).toContain("Later words.");
  });

  test("a save from an older version is refused, and leaves no trace", async () => {
    const opened = await storedPage(staff, "soar");
    await succeeding(changePage(staff, "soar", { description: "Theirs." }));
    const before = [await count("audit_log"), await count("page_revisions")];
    expect((await staff.put("/api/admin/pages/soar", { ...opened, status: "published" })).status).toBe(409);
    expect([await count("audit_log"), await count("page_revisions")]).toEqual(before);
  });

  test("every default page follows its file still, when it is saved as it was given", async () => {
    const defaults = (await staff.get("/api/admin/pages")).json.items.filter(
      ({ followsDefault }) => followsDefault,
    );
    expect(defaults.length).toBeGreaterThan(25);
    for (const { id } of defaults)
      expect((await succeeding(changePage(staff, id, {}))).followsDefault, id).toBe(true);
  });

  test("a reset brings the default back, as does restoring one that was removed", async () => {
    const standard = await mainOf("/learn-more");
    await succeeding(changePage(staff, "learn-more", { slug: "start", ...text("Our own.") }));
    expect((await visitor().get("/learn-more?utm_source=x")).headers.get("Location")).toBe(
      "/start?utm_source=x",
    );
    await succeeding(pageStep(staff, "POST", "learn-more", "reset"));
    expect(await mainOf("/learn-more")).toBe(standard);

    await succeeding(staff.delete("/api/admin/pages/learn-more"));
    expect([await statusAt("/learn-more"), await statusAt("/start")]).toEqual([404, 404]);
    expect(await htmlAt("/")).not.toContain('href="/learn-more"');
    await succeeding(pageStep(staff, "POST", "learn-more", "reset"));
    expect(await mainOf("/learn-more")).toBe(standard);
  });

  test.each(["home", "services", "privacy-policy", "security-policy"])(
    "%s stays public, at its address",
    async (id) => {
      const answers = [
        await staff.delete(`/api/admin/pages/${id}`),
        await pageStep(staff, "POST", id, "hide"),
        await changePage(staff, id, { slug: "moved" }),
      ];
      expect(answers.map(({ status }) => status)).toEqual([409, 409, 400]);
    },
  );
});

describe("a service", () => {
  const everywhere = async () => [
    await htmlAt("/"),
    await htmlAt("/services"),
    (await visitor().post("/api/assistant/messages", { message: "What services do you offer?" })).json
      .response,
  ];
  const askAbout = async (service) => {
    const sent = consultation({ service });
    const { id } = await succeeding(visitor().post("/api/consultations", sent));
    return {
      ...(await rows("select service, created_at from leads where id = ?", id))[0],
      mail: await mailAbout(sent.email),
    };
  };

  test("is offered once it is added, and follows a new name and address", async () => {
    const { id } = await addPage(staff, {
      title: "Drone Audits",
      service: { onHome: true },
      blocks: [{ type: "booking" }],
    });
    for (const text of await everywhere()) expect(text).toContain("Drone Audits");
    expect(await htmlAt("/drone-audits")).toContain('name="service" value="drone-audits"');
    expect((await askAbout("drone-audits")).mail.map(({ text }) => text).join()).toContain(
      "Service: Drone Audits",
    );

    await succeeding(changePage(staff, id, { title: "Aerial Testing", slug: "aerial" }));
    for (const text of await everywhere())
      expect(text.replace(/<script.*?<\/script>/gs, "")).toMatch(/^(?!.*Drone Audits).*Aerial Testing/s);
    expect((await found("aerial"))[0]).toBe("/aerial");
    expect((await askAbout("aerial")).service).toBe("drone-audits");
    expect((await staff.post("/api/admin/pages", { title: "T", slug: "drone-audits" })).status).toBe(409);
  });

  test("keeps its search words at a new address, whether they are its own or the default", async () => {
    await succeeding(
      staff.put("/api/admin/search-words", { id: "/red-teaming", words: "quokka", version: 0 }),
    );
    await succeeding(changePage(staff, "red-teaming", { slug: "adversaries" }));
    expect(await found("quokka")).toEqual(["/adversaries"]);
    const words = async () => (await staff.get("/api/admin/search-words?q=/cloud-")).json.items[0].words;
    const before = await words();
    await succeeding(changePage(staff, "cloud-security", { slug: "cloud-work" }));
    expect([await words(), before.length > 20]).toEqual([before, true]);
  });

  test.each([
    ["hidden", "red-teaming", (id) => pageStep(staff, "POST", id, "hide")],
    ["removed", "siem", (id) => staff.delete(`/api/admin/pages/${id}`)],
  ])("that is %s leaves the site, and its old leads keep its name", async (_, slug, takeDown) => {
    const { title } = await storedPage(staff, slug);
    await askAbout(slug);
    await succeeding(
      staff.post("/api/admin/faqs", { question: `Quokka ${slug}?`, answer: "Yes.", path: `/${slug}` }),
    );
    await succeeding(takeDown(slug));
    await cron();
    for (const text of [
      ...(await everywhere()),
      await htmlAt("/sitemap.xml"),
      await htmlAt("/azure-sentinel"),
    ])
      expect(text).not.toMatch(new RegExp(`/${slug}["<)]`));
    expect([...(await found(slug)), ...(await found("quokka"))]).not.toContain(`/${slug}`);
    expect((await askAbout(slug)).service).toBeNull();
    expect((await staff.get("/api/admin/home")).json.charts.services.map(({ label }) => label)).toContain(
      title,
    );
  });
});

describe("blocks", () => {
  test("keep all that staff type as text", async () => {
    const typed = '</script><i>"x" & {{nothing}} $& $1';
    const words = {
      eyebrow: typed,
      title: typed,
      intro: typed,
      text: typed,
      label: typed,
      value: typed,
      price: typed,
      question: typed,
      answer: typed,
    };
    for (const kind of ["profile", "logo", "accreditation", "testimonial"])
      await addProof({
        kind,
        name: typed,
        role: typed,
        bio: typed,
        quote: typed,
        detail: typed,
        certifications: [{ name: typed }],
      });
    const lists = {
      items: [words],
      facts: [words],
      badges: [words],
      points: [typed],
      buttons: [{ ...words, href: '/#"><i>' }],
    };
    const blocks = blockTypes.map((type) => ({
      type,
      ...words,
      ...lists,
      markdown: `${typed} [a](javascript:alert(1))`,
      icon: typed,
      artwork: typed,
    }));
    const html = await htmlAt(
      (
        await addPage(staff, {
          title: typed,
          description: typed,
          service: { tagline: typed, group: typed },
          blocks,
        })
      ).path,
    );
    expect(html.match(/data-part=/g)).toHaveLength(blockTypes.length);
    expect(html).not.toMatch(/<i>|href="javascript|\sstyle=/);
    const graph = JSON.parse(/ld\+json">(.*?)<\/script>/.exec(html)[1])["@graph"];
    expect(graph.find((thing) => thing["@type"] === "FAQPage").mainEntity[0].name).toBe(typed);
  });

  test("fill in the firm's facts", async () => {
    const { path } = await addPage(
      staff,
      text("Ring {{phone}}, or {{email}}, or [write](mailto:{{email}}).\n\n{{ifTurnstile}} Bots."),
    );
    expect(await mainOf(path)).toContain(
      'Ring +44 20 7946 0123, or <a href="mailto:hello@example.com">hello@example.com</a>, or <a href="mailto:hello@example.com">write</a>.',
    );
    expect(await mainOf(path)).not.toContain("Bots");
  });

  test("show proof that is entered once, follow a change to it, and close the gap when it goes", async () => {
    const record = { kind: "testimonial", name: "Sample Buyer", quote: "They found it first." };
    const id = await addProof(record);
    const { path } = await addPage(staff, {
      blocks: [{ type: "testimonials", title: "In their words", chosen: [id] }],
    });
    expect(await htmlAt(path)).toContain("They found it first.");
    const change = (version) =>
      staff.put(`/api/admin/site/proof/${id}`, { ...record, quote: "And fixed it.", version });
    expect([(await change(1)).status, (await change(1)).status]).toEqual([200, 409]);
    expect(await htmlAt(path)).toContain("And fixed it.");
    await succeeding(staff.delete(`/api/admin/site/proof/${id}`));
    expect(await htmlAt(path)).not.toContain("In their words");
  });

  test("list a publication as soon as it is live, and no draft", async () => {
    const { path } = await addPage(staff, { blocks: [{ type: "publications", kind: "article", count: 2 }] });
    await htmlAt(path);
    for (const status of ["published", "draft"])
      await succeeding(
        staff.post("/api/admin/content", {
          type: "article",
          title: `Just ${status}`,
          content: "Words.",
          status,
        }),
      );
    expect((await mainOf(path)).match(/Just \w+/g)).toEqual(["Just published"]);
  });

  test("draw an image with its sizes, and keep it from being deleted", async () => {
    const { id, url } = await succeeding(
      staff.post("/api/admin/media?alt=A%20rack", png({ width: 900, height: 600 })),
    );
    const page = await addPage(staff, { shareImage: url, blocks: [{ type: "image-text", image: url }] });
    const html = await htmlAt(page.path);
    expect(html).toMatch(/<img [^>]*srcSet="[^>]*width="900" height="600" alt="A rack"/i);
    expect(html).toContain(`og:image" content="https://site.test${url}"`);
    expect((await staff.delete(`/api/admin/media/${id}`)).status).toBe(409);
  });

  test("are drawn for the editor one by one, and nothing is stored", async () => {
    const before = await count("pages");
    const { parts, unfinished } = await succeeding(
      staff.post("/api/admin/pages/draw", {
        blocks: [{ type: "hero" }, { type: "steps", items: [{}] }, { type: "form" }],
      }),
    );
    expect([parts.map(({ html }) => html !== ""), unfinished, await count("pages")]).toEqual([
      [true, false, true],
      [1],
      before,
    ]);
  });
});

test("a profile is the author of what bears its name, under a new name too", async () => {
  const profile = {
    kind: "profile",
    name: "Sample Writer",
    role: "Analyst",
    bio: "Reads logs for pleasure.",
  };
  const id = await addProof(profile);
  const fields = {
    type: "article",
    title: "Bylined",
    content: "Words.",
    status: "published",
    author: "sample writer",
  };
  const { path } = await succeeding(staff.post("/api/admin/content", fields));
  const webinar = {
    title: "Presented",
    description: "Words.",
    presenter: profile.name,
    startsAt: "2999-01-01T09:00:00Z",
    minutes: 30,
    published: true,
  };
  await succeeding(staff.post("/api/admin/webinars", webinar));
  await succeeding(
    staff.put(`/api/admin/site/proof/${id}`, { ...profile, name: "Sample Married", version: 1 }),
  );
  for (const page of [path, "/webinars/presented"])
    expect(await mainOf(page)).toMatch(/Sample Married.*Reads logs for pleasure/s);
});
