import { extractText } from "unpdf";
import { brand } from "../../content/brand.ts";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  fill,
  mailTo,
  open,
  press,
  test,
  toast,
} from "../support/browser.ts";
import { png } from "../support/images.ts";
import { owner, startSite } from "../support/start-site.ts";

const traces = [
  ...[brand.shortName, brand.founder.name, brand.phone, brand.postalAddress[0], brand.tagline, brand.blurb],
  ...[...Object.values(brand.email), ...brand.social.map(({ url }) => url), brand.logo, brand.colours.accent],
  ...[...brand.claims, ...brand.badges, ...brand.founder.badges].map(({ label }) => label),
  ...["sample content", "sample profile", ">Illustrative", 'illustrative":true'],
];
const tracesIn = (text) => traces.filter((trace) => text.toLowerCase().includes(trace.toLowerCase()));

async function confirm(page, button, answer) {
  await press(page, button);
  await press(page.getByRole("dialog"), answer);
}

async function chooseImage(page, field, alt, size) {
  await press(field, "Choose an image");
  const picker = page.getByRole("dialog", { name: "Choose an image" });
  await picker
    .getByLabel("Image files")
    .setInputFiles({ name: `${alt}.png`, mimeType: "image/png", buffer: Buffer.from(png(size)) });
  await picker.getByLabel("Alt text").fill(alt);
  await press(picker, "Use this image");
  await expect(picker).toBeHidden();
}

const block = (page, number) => page.getByRole("listitem", { name: new RegExp(`^block ${number},`) });

async function addBlock(page, name, fields = {}) {
  await press(page, "Add a block");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: new RegExp(`^${name} `) })
    .click();
  const added = page.getByRole("listitem", { name: /^block / }).last();
  await expect(added.getByRole("button", { expanded: true })).toBeFocused();
  await fill(added, fields);
  return added;
}

async function publish(page) {
  const answer = page.waitForResponse(
    (response) => /pages(\/(?!draw)[^/]+)?$/.test(response.url()) && response.request().method() !== "GET",
  );
  await press(page, "Publish");
  expect((await answer).ok()).toBe(true);
  await expect(page.getByRole("link", { name: "View on the site" })).toBeVisible();
}

const goTo = (page, name) =>
  page.getByRole("navigation", { name: "Admin" }).getByRole("link", { name }).click();

test("an owner makes the default site another firm's, and no trace of the placeholder is left", async ({
  newPerson,
}) => {
  test.setTimeout(300_000);
  const site = await startSite({
    SETUP_TOKEN: "token",
    NOTIFY_EMAIL: "team@tarn.test",
    MAIL_FROM: "post@tarn.test",
  });
  try {
    const page = await newPerson({ baseURL: site.url });
    const reader = await newPerson({
      baseURL: site.url,
      viewport: { width: 360, height: 800 },
      reducedMotion: "reduce",
    });
    await page.request.post("/api/auth/setup", { data: { ...owner, token: "token" } });
    const paper = "/whitepapers/zero-trust-mid-sized-organisation.pdf";
    const drawn = ["/share/home.png", "/icon-192.png"];
    const bytesOf = async (path) => (await reader.request.get(path)).body();
    // So that there are cached pages and made files for the change to reach.
    const [before] = await Promise.all(
      [drawn, ["/", "/blog", "/feed.xml", paper]].map((paths) => Promise.all(paths.map(bytesOf))),
    );
    const checklist = page.getByRole("region", { name: "Make the site yours" });

    await test.step("the firm", async () => {
      await page.goto("/admin");
      await checklist.getByRole("link", { name: "Change: The firm" }).click();
      await fill(page, {
        ...{
          Name: "Tarn & Fell",
          "Short name": "Tarn",
          "Legal name": "Tarn & Fell GmbH",
          Tagline: "Security for factories",
        },
        ...{
          Introduction: "We keep production lines running.",
          Phone: "+49 30 23125 000",
          Address: "Musterweg 2\nBerlin",
        },
        ...{
          Email: "hallo@tarn.test",
          "Email for privacy requests": "daten@tarn.test",
          "Email for security reports": "cert@tarn.test",
        },
        ...{ "Accent on light ground": "#ffb86b", "Accent on dark ground": "#ffb86b" },
      });
      await press(page, "Use the nearest shade that has it");
      await chooseImage(page, page.getByRole("group", { name: "Logo" }), "Tarn's mark", {
        width: 64,
        height: 64,
        colour: 0xffb86b,
      });
      for (const _ of brand.social) await press(page, "Remove: social link 1");
      await expectAccessible(page);
      await press(page, "Save the details");
      await expect(page.getByRole("banner").getByRole("link", { name: "Tarn" })).toBeVisible();
      await expect(page).toHaveTitle(/^The firm \| Tarn/);
    });

    await test.step("people and proof", async () => {
      await goTo(page, "Profiles and proof");
      for (const name of [brand.founder.name, ...brand.badges.map(({ label }) => label)]) {
        await confirm(page, `Delete: ${name}`, "Delete");
        await expect(page.getByRole("button", { name: `Edit: ${name}` })).toBeHidden();
      }
      const records = [
        ["profile", { Name: "Erika Mustermann", Role: "Managing partner" }],
        ["accreditation", { Name: "Scheme member", "Link to the register": "register.tarn.test/1" }],
        ["testimonial", { Quotation: "The line never stopped.", "Who said it": "Max Mustermann" }],
      ];
      for (const [kind, fields] of records) {
        await press(page, `Add ${kind}`);
        await fill(page.getByRole("dialog"), fields);
        if (kind === "profile")
          await chooseImage(page, page.getByRole("group", { name: "Photo" }), "A portrait", {
            width: 400,
            height: 500,
          });
        await press(page, `Save ${kind}`);
        await expect(page.getByRole("dialog")).toBeHidden();
      }
    });

    await test.step("three services", async () => {
      await goTo(page, "Pages");
      const rows = page
        .getByRole("row")
        .filter({ has: page.getByRole("cell", { name: "Service", exact: true }) });
      await expect(rows).toHaveCount(20);
      const labels = await rows
        .getByRole("button")
        .evaluateAll((buttons) => buttons.map(({ ariaLabel }) => ariaLabel));
      for (const label of [
        ...labels.filter((label) => !/Penetration Testing|Incident Response/.test(label)),
        "Remove: About the Founder",
      ]) {
        await confirm(page, label, "Remove");
        await expect(
          page.getByRole("button", { name: label.replace("Remove", "Restore"), exact: true }),
        ).toBeVisible();
      }
      await page.getByRole("link", { name: "Edit: Incident Response" }).click();
      await fill(page, { "Name of the service": "Plant Recovery", Address: "plant-recovery" });
      await page.getByText("As a service").click();
      await page.getByLabel("Show it on the home page").check();
      await publish(page);
      await goTo(page, "Pages");
      await page.getByRole("link", { name: "New service" }).click();
      await fill(page, {
        "Name of the service": "OT Assessments",
        Introduction: "A week on your shop floor.",
      });
      await addBlock(page, "Packages", {
        Heading: "Prices",
        Title: "One site",
        Price: "€9,000",
        "What it includes": "A survey\n\nA plan\n",
      });
      await page.getByRole("button", { name: "Move up: block 3, Packages" }).focus();
      await page.keyboard.press("Enter");
      await expect(page.getByRole("button", { name: "Move up: block 2, Packages" })).toBeFocused();
      await expect(page.frameLocator("iframe").locator("h2")).toHaveText(["Prices", "Talk to us about it"]);
      await expectAccessible(page);
      await publish(page);
    });

    await test.step("the home page, a team page and a campaign", async () => {
      await page.goto("/admin/pages/home");
      await fill(page, { Title: "Keep the line running" });
      await press(page, "Remove: block 3, Figures");
      await block(page, 1).getByRole("button", { expanded: false }).click();
      for (const _ of brand.claims) await press(page, "Remove: figure 1");
      await publish(page);

      await page.goto("/admin/pages/new");
      await fill(page, { Title: "Our team", Address: "team" });
      for (const name of ["People", "Accreditations"]) await addBlock(page, name, { Heading: name });
      await publish(page);

      await page.goto("/admin/pages/new");
      await fill(page, { Title: "Ready for NIS2", Address: "nis2" });
      await addBlock(page, "Text", { Text: "The directive **now applies** to you." });
      for (const name of ["Testimonials", "Form"]) await addBlock(page, name);
      await publish(page);

      await goTo(page, "Header and footer");
      await fill(page.getByRole("listitem", { name: "header link 1" }), {
        "Link text": "Team",
        "Leads to": "/team",
      });
      await press(page, "Save the menus");
      await expect(toast(page, "Menus saved")).toBeVisible();
    });

    await test.step("what is left on the checklist", async () => {
      await goTo(page, "Today");
      await expect(checklist.getByRole("link")).toHaveCount(10);
      for (const href of await checklist
        .getByRole("link")
        .evaluateAll((links) => links.map(({ pathname }) => pathname))) {
        await page.goto(href);
        if (href.includes("webinars")) {
          await press(page, "Edit or move");
          await page.getByLabel("Published on the site").uncheck();
        }
        await press(page, href.includes("webinars") ? "Save webinar" : "Unpublish");
        await expect(page.getByText(/^(Unpublished|Draft)$/).first()).toBeVisible();
      }
      await Promise.all([page.waitForResponse("**/placeholders"), goTo(page, "Today")]);
      await expect(page.getByRole("region", { name: "Leads by week" })).toBeVisible();
      await expect(checklist).toBeHidden();
    });

    await test.step("as a visitor finds it", async () => {
      await open(reader, "/nis2?utm_campaign=nis2");
      await expect(reader.getByRole("strong")).toHaveText("now applies");
      await fill(reader, {
        Name: "Sample Visitor",
        Email: "visitor@example.org",
        Message: "Does it apply to a brewery?",
      });
      await reader.getByRole("checkbox").check();
      await press(reader, "Send Message");
      const mail = JSON.stringify(await mailTo(reader, "visitor@example.org"));
      expect([tracesIn(mail), mail]).toEqual([[], expect.stringContaining("Musterweg 2")]);

      for (const path of ["/", "/team", "/ot-assessments"]) {
        await open(reader, path);
        await reader.evaluate(() => document.documentElement.toggleAttribute("data-navigated", true));
        await expectNoSidewaysScroll(reader);
        await expectAccessible(reader);
      }
      await expect(reader.locator("main .button").first()).toHaveCSS(
        "background-color",
        "rgb(255, 184, 107)",
      );
      await reader.getByRole("main").getByRole("link", { name: "Ask about this" }).click();
      await expect(reader.getByText("you are asking about OT Assessments")).toBeVisible();

      const sitemap = String(await bytesOf("/sitemap.xml"));
      const listed = [...sitemap.matchAll(/<loc>(.+?)<\/loc>/g)].map(([, url]) => new URL(url).pathname);
      const links = new Set();
      for (const path of [
        ...listed,
        "/feed.xml",
        "/site.webmanifest",
        "/.well-known/security.txt",
        "/auth",
        "/nowhere",
      ]) {
        const text = String(await bytesOf(path));
        expect([path, tracesIn(text), /tarn/i.test(text)]).toEqual([path, [], true]);
        for (const [, href] of text.matchAll(/<a [^>]*href="(\/[^"#]*)/g)) links.add(href);
      }
      const broken = [];
      for (const href of links) if (!(await reader.request.head(href)).ok()) broken.push(href);
      expect(broken).toEqual([]);
      expect(String(await bytesOf("/services")).match(/Learn More<span/g)).toHaveLength(3);
      const { text } = await extractText(new Uint8Array(await bytesOf(paper)), { mergePages: true });
      expect([tracesIn(text), text.includes("Tarn & Fell")]).toEqual([[], true]);
      for (const [at, path] of drawn.entries())
        expect((await bytesOf(path)).equals(before[at]), path).toBe(false);
    });
    await page.close();
  } finally {
    await site.stop();
  }
});

test("a block is copied, dragged, removed and put back, and a refused one is opened", async ({ admin }) => {
  await admin.goto("/admin/pages/new");
  await fill(admin, { Title: "Scratch blocks" });
  await addBlock(admin, "Steps", { Heading: "First" });
  await press(admin, "Copy: block 2, Steps");
  await fill(block(admin, 2), { Title: "Only this one has a title" });
  await press(admin, "Save draft");
  await expect(block(admin, 3).getByLabel("Title", { exact: true })).toBeFocused();
  await fill(block(admin, 3), { Heading: "Second", Title: "Now this one has" });
  await block(admin, 3).locator("[draggable]").first().dragTo(block(admin, 2));
  const headings = admin.frameLocator("iframe").locator("h2");
  await expect(headings).toHaveText(["Second", "First"]);
  await press(admin, "Remove: block 3, Steps");
  await expect(headings).toHaveText(["Second"]);
  await admin.keyboard.press("Enter");
  await expect(headings).toHaveText(["Second", "First"]);
  await press(admin, "Phone");
  await expect
    .poll(() =>
      admin
        .frameLocator("iframe")
        .locator("html")
        .evaluate(() => innerWidth),
    )
    .toBe(360);
});
