import { readFileSync } from "node:fs";
import { aBrowser } from "../support/agents.ts";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  fill,
  mailTo,
  newEmail,
  open,
  press,
  test,
  toast,
  unique,
} from "../support/browser.ts";

const adding = (admin) => async (path, data) =>
  (await admin.request.post(`/api/admin${path}`, { data })).json();

test("a visit by a campaign link, a gated download, an enquiry and a won deal show against the campaign", async ({
  admin,
  newPerson,
  watch,
}) => {
  test.setTimeout(120_000);
  watch.allow(/status of 403/);
  const [campaign, email, add] = [unique("offer"), newEmail(), adding(admin)];
  const paper = await add("/content", {
    type: "whitepaper",
    title: unique("Guide"),
    content: "Its opening.\n\nIts secret.",
    status: "published",
  });
  await admin.goto(`/admin/content/${paper.id}`);
  await admin.getByLabel("Ask for a name and an address").check();
  await admin.getByRole("button", { name: /^(Publish|Update)/ }).click();
  await expect.poll(async () => (await admin.request.get(`${paper.path}.pdf`)).status()).toBe(403);
  await admin.goto("/admin/campaign-links");
  await fill(admin, { Page: "/no-such-page", Campaign: campaign.toUpperCase(), Source: "LinkedIn" });
  await expect(admin.getByText("No public page is at /no-such-page")).toBeVisible();
  await fill(admin, { Page: paper.path });
  await expect(admin.getByText("No public page is at")).toBeHidden();

  const visitor = await newPerson({ userAgent: aBrowser, viewport: { width: 360, height: 800 } });
  await open(visitor, await admin.locator("main code").textContent());
  await expect(visitor.getByRole("main")).toContainText("Its opening.");
  expect(await visitor.content()).not.toContain("Its secret");
  expect([
    await visitor.context().cookies(),
    await visitor.evaluate(() => localStorage.length + sessionStorage.length),
  ]).toEqual([[], 0]);
  await expect(visitor.getByLabel("Also send me the newsletter")).not.toBeChecked();
  await expectAccessible(visitor);
  await visitor.getByRole("link", { name: "Get the PDF" }).click();
  await expect(visitor).toHaveURL(/utm_campaign=.*#get-the-paper$/);
  await fill(visitor, { Name: "Sample Reader", Email: email });
  await visitor.getByLabel("I agree").check();
  const [download] = await Promise.all([visitor.waitForEvent("download"), press(visitor, "Get the PDF")]);
  expect(readFileSync(await download.path(), "latin1")).toMatch(/^%PDF/);
  await visitor.goto(`${(await mailTo(visitor, email)).link}x`);
  await expect(visitor.getByText("That link has expired")).toBeVisible();

  const later = await newPerson({ userAgent: aBrowser });
  await open(later, "/");
  await fill(later, { Name: "Sample Reader", Email: email, Message: "We read your guide, and need a test." });
  await later.getByRole("checkbox").check();
  await press(later, "Send Message");
  await expect(toast(later, "Message sent")).toBeVisible();

  await admin.goto(`/admin/contacts?q=${email}`);
  await admin.getByRole("link", { name: email }).click();
  await expect(admin.getByRole("region", { name: "Timeline" })).toContainText("Whitepaper downloaded");
  await press(admin, "New deal");
  await fill(admin, { Title: "A test", "Value before tax": "4321" });
  await admin.getByLabel("Currency").selectOption("GBP");
  await admin.getByRole("dialog").getByLabel("Stage").selectOption("Won");
  await press(admin, "Save deal");
  await expect(toast(admin, "Deal saved")).toBeVisible();

  await admin.goto("/admin/reports");
  await expect(admin.getByRole("row", { name: campaign }).getByRole("cell")).toHaveText([
    campaign,
    /^1/,
    /^1/,
    /^1/,
    "0",
    "0",
    /^1/,
    /^£4,321.00/,
  ]);
  await expectAccessible(admin);
  await press(admin, `1: Leads, ${campaign}`);
  await admin.getByRole("dialog").getByRole("link", { name: "Sample Reader" }).click();
  await expect(admin.getByRole("heading", { level: 1 })).toHaveText("Sample Reader");
  await admin.goBack();
  await expect(admin.getByRole("dialog")).toContainText(email);
  await admin.goBack();
  await expect(admin.getByRole("heading", { level: 1, name: "Reports" })).toBeVisible();
  await expect(admin.getByRole("dialog")).toBeHidden();
  await admin.setViewportSize({ width: 360, height: 800 });
  await admin.goto("/admin/visits?by=form");
  await expect(admin.getByRole("row", { name: "Whitepaper request" }).getByRole("cell")).toHaveText([
    /./,
    /^[1-9]/,
    /^[1-9]/,
  ]);
  await expectNoSidewaysScroll(admin);
});

test("a consultation request counts as begun once it is typed in", async ({ page }) => {
  await open(page, "/consultation");
  const [beacon] = await Promise.all([
    page.waitForRequest("**/api/visits/forms"),
    fill(page, { "Full Name": "S" }),
  ]);
  expect(beacon.method()).toBe("POST");
});

test("a segment is counted as it is built, and its reader turns a topic off", async ({ admin, page }) => {
  const [email, tag, topic] = [newEmail(), unique("tag"), unique("Research")];
  await admin.request.post("/api/admin/contacts/import?attest=true", {
    data: `Email\n${email}`,
    headers: { "Content-Type": "text/csv" },
  });
  await adding(admin)("/newsletter/topics", { name: topic });
  await admin.goto(`/admin/contacts?q=${email}`);
  await press(admin, "Tag these");
  await fill(admin, { Tag: tag });
  await press(admin, "Apply to all of them");
  await expect(toast(admin, "Contacts tagged: 1")).toBeVisible();

  await admin.goto("/admin/segments/new");
  await admin.getByLabel("About").selectOption("Tag");
  await fill(admin, { Name: tag, Value: tag });
  await expect(admin.getByRole("main").getByRole("definition")).toHaveText(["1", "1"]);
  await expectAccessible(admin);
  await press(admin, "Save segment");
  await admin.getByRole("link", { name: "Write to it" }).click();
  await fill(admin, { Subject: tag, Content: "Some news." });
  await admin.getByLabel("Topic", { exact: true }).selectOption(topic);
  await press(admin, "Send to 1 subscriber");
  await press(admin, "Send now");

  await page.goto(/\S+preferences\?token=\S+/.exec((await mailTo(page, email)).text)[0]);
  await page.getByLabel(topic).uncheck();
  await press(page, "Save my choices");
  await expect(toast(page, "Your choices are saved")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel(topic)).not.toBeChecked();
});
