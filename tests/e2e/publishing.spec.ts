import { readFileSync } from "node:fs";
import {
  expect,
  expectAccessible,
  expectText,
  fill,
  open,
  press,
  test,
  toast,
  unique,
} from "../support/browser.ts";

async function publish(admin, fields) {
  const data = {
    type: "article",
    title: unique("Scratch"),
    content: "First words.",
    status: "published",
    ...fields,
  };
  return (await admin.request.post("/api/admin/content", { data })).json();
}

const picture = async (page) => (await page.request.get("/icon-192.png")).body();

test("a marketer writes, previews and publishes, and a reader with no scripts reads it", async ({
  admin,
  newPerson,
}) => {
  const title = unique("Scratch");
  await admin.goto("/admin/content");
  const editor = admin.getByRole("form", { name: "Editor" });
  await fill(editor, { Title: title });
  await expect(editor.getByRole("button", { name: "Publish" })).toBeDisabled();
  await fill(editor, { Content: "## First part\n\nSome **bold** advice.", Author: "Sample Author" });
  await expect(admin.getByRole("region", { name: "Preview" }).locator("strong")).toHaveText("bold");

  await press(editor, "Insert an image");
  await admin
    .getByLabel("Image file")
    .setInputFiles({ name: "not-really.gif", mimeType: "image/gif", buffer: await picture(admin) });
  await fill(admin.getByRole("dialog"), { "Alt text": "Our logo" });
  await press(admin.getByRole("dialog"), "Use this image");
  await expect(admin.getByRole("region", { name: "Preview" }).getByAltText("Our logo")).toBeVisible();

  await admin.reload();
  await expect(editor.getByLabel("Content").locator("strong")).toHaveText("bold");
  await expect(editor.getByLabel("Content").getByAltText("Our logo")).toBeVisible();
  await press(editor, "Save draft");
  await admin.getByRole("link", { name: "Preview the saved page" }).click();
  await expect(admin.getByRole("heading", { level: 1 })).toHaveText(title);

  const reader = await newPerson({ javaScriptEnabled: false });
  await reader.goto("/blog");
  await expect(reader.getByText(title)).toHaveCount(0);
  await admin.getByRole("link", { name: "Back to the editor" }).click();
  await press(editor, "Publish");
  await expect(toast(admin, "Content published")).toBeVisible();

  await reader.reload();
  await reader.getByRole("link", { name: new RegExp(`^Read More.*${title}`) }).click();
  await expect(reader).toHaveTitle(new RegExp(`^${title} \\| .* Blog$`));
  await expect(reader.getByRole("article")).toContainText("Some bold advice.");
  await expect(reader.getByAltText("Our logo")).toHaveJSProperty("width", 192);
  await expect(reader.getByAltText("Our logo")).not.toHaveJSProperty("naturalWidth", 0);
});

test("the four fields publish, then clear, and an image on another host shows under the policy", async ({
  admin,
  page,
  watch,
}) => {
  watch.allow(/Third party: https:\/\/images\.example/);
  const body = await picture(page);
  for (const person of [admin, page])
    await person.route("https://images.example/**", (route) =>
      route.fulfill({ body, contentType: "image/png" }),
    );
  const fields = {
    Title: unique("Scratch"),
    Content: "Words.",
    Author: "Sample Author",
    "Featured Image URL": "https://images.example/a.png",
  };
  await admin.goto("/admin/content");
  const editor = admin.getByRole("form", { name: "Editor" });
  await editor.getByLabel("Type").selectOption("Case Study");
  await fill(editor, fields);
  await press(editor, "Publish");
  await expect(toast(admin, "Content published")).toBeVisible();
  for (const label of Object.keys(fields)) await expectText(editor.getByLabel(label, { exact: true }), "");

  await open(page, `/case-studies/${fields.Title.toLowerCase()}`);
  await expect(page.getByRole("article").locator("img")).toHaveJSProperty("naturalWidth", 192);

  await admin.getByRole("link", { name: `Edit: ${fields.Title}` }).click();
  await press(admin, "Unpublish");
  await expect(toast(admin, "Saved as a draft")).toBeVisible();
  expect((await page.request.get(page.url())).status()).toBe(404);
});

test("an editor is told which characters a PDF cannot show", async ({ admin }) => {
  const { id } = await publish(admin, { type: "whitepaper", content: "安全", status: "draft" });
  await admin.goto(`/admin/content/${id}`);
  await expect(admin.getByRole("region", { name: "PDF" })).toContainText(
    "lacks these characters, so it shows a box for each: 安 全",
  );
});

test("a whitepaper opens in a dialog and downloads; a case study opens by keyboard", async ({ page }) => {
  await open(page, "/whitepapers");
  await page
    .getByRole("button", { name: /^Read Online/ })
    .last()
    .click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator(".prose h2")).toHaveCount(1);
  expect((await dialog.boundingBox()).height).toBeLessThanOrEqual(900 * 0.8);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    dialog.getByRole("link", { name: "Download Full PDF" }).click(),
  ]);
  expect(readFileSync(await download.path(), "latin1")).toMatch(/^%PDF-/);
  await expect(toast(page, "Download started: ")).toContainText("Your whitepaper PDF is being downloaded.");

  await open(page, "/case-studies");
  const opener = page.getByRole("button", { name: /^Read Full Case Study/ }).last();
  await opener.press("Enter");
  await expect(dialog).toContainText("illustrative example");
  await expect(dialog.locator(".prose")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(opener).toBeFocused();
});

test("search forgives a typo, and the article that it finds needs no Markdown parser", async ({ page }) => {
  const scripts = [];
  page.on(
    "response",
    (response) => response.request().resourceType() === "script" && scripts.push(response.text()),
  );
  await open(page, "/");
  await press(page, "Search");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await page.keyboard.type("disastr recovery");
  await expect(page.getByRole("dialog").getByRole("link").first()).toContainText("Building Resilience");
  await expect(page.locator("[aria-busy=false]")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Building Resilience");
  await page.getByRole("navigation", { name: "On this page" }).getByRole("link").last().click();
  await expect(page.locator(".prose h2").last()).toBeInViewport();
  expect((await Promise.all(scripts)).join()).not.toContain("table_open");

  await page.getByRole("link", { name: "Back to Articles" }).click();
  await expect(page).toHaveTitle(/^Cybersecurity Insights \|/);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
