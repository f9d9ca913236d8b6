import { limits } from "../../contracts/limits.ts";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  fill,
  press,
  test,
  toast,
  unique,
} from "../support/browser.ts";
import { fromDocs, fromWord } from "../support/clipboards.ts";

const richOf = (page) => page.getByLabel("Content").and(page.locator("[contenteditable=true]"));
const sourceOf = (page) => page.getByLabel("Content").and(page.locator("textarea"));

/** Opens a new draft. `saved` presses Save draft, and answers what the server then holds. */
async function draft(admin, content = "First words.") {
  const data = { type: "article", title: unique("Scratch"), content, status: "draft" };
  const { id } = await (await admin.request.post("/api/admin/content", { data })).json();
  await admin.goto(`/admin/content/${id}`);
  async function saved() {
    const answer = admin.waitForResponse((response) => response.request().method() === "PUT");
    await press(admin, "Save draft");
    return (await (await answer).json()).content;
  }
  return { id, rich: richOf(admin), saved };
}

/** `types` is what the clipboard holds, by its media type. */
const paste = (field, types) =>
  field.evaluate((element, types) => {
    const clipboardData = new DataTransfer();
    for (const [type, data] of Object.entries(types)) clipboardData.setData(type, data);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, types);

test("someone who knows no Markdown writes with the toolbar, on a phone", async ({ admin }) => {
  await admin.setViewportSize({ width: 360, height: 740 });
  const { rich, saved } = await draft(admin);
  const { keyboard } = admin;
  await rich.fill("");
  for (const [tool, keys] of [
    ["Heading", "Plan\nTest "],
    ["Bold", "every"],
    ["Bold", " backup_job, 2 * 3 times.\n"],
    ["Bulleted list", "Servers\nLaptops\n\n"],
    ["Quote", "Slowly.\n\n"],
    ["Code block", "ls *\n\n\nSee "],
  ]) {
    await press(admin, tool);
    await keyboard.type(keys);
  }
  await press(admin, "Link");
  await fill(admin.getByRole("dialog"), { Address: "javascript:void(0)", "Words to show": "the guide" });
  await keyboard.press("Enter");
  await expect(admin.getByRole("dialog")).toContainText("A link must lead to a web page");
  await fill(admin.getByRole("dialog"), { Address: "example.com/guide" });
  await keyboard.press("Enter");
  await expect(rich).toBeFocused();

  await press(admin, "Table");
  await press(admin, "Remove column");
  await press(admin, "Remove row");
  await rich.getByRole("cell").first().click();
  for (const text of ["System", "Owner", "Mail"]) {
    await keyboard.type(text);
    await keyboard.press("Tab");
  }
  await keyboard.type("IT | Ops");
  await expectNoSidewaysScroll(admin);
  await expectAccessible(admin);
  await rich.locator("pre").click();
  await fill(admin, { Language: "sh" });

  expect(await saved()).toBe(
    [
      "## Plan",
      "Test **every** backup_job, 2 * 3 times.",
      "- Servers\n- Laptops",
      "> Slowly.",
      "```sh\nls *\n```",
      "See [the guide](https://example.com/guide)",
      "| System | Owner |\n| - | - |\n| Mail | IT \\| Ops |",
    ].join("\n\n"),
  );
});

test("the toolbar works by keyboard, and Tab leaves the field", async ({ admin }) => {
  const { rich, saved } = await draft(admin);
  await rich.waitFor();
  await admin.getByText("Content", { exact: true }).and(admin.locator("label")).click();
  for (const key of ["ControlOrMeta+a", "Shift+Tab"]) await admin.keyboard.press(key);
  for (const name of ["Heading", "Subheading", "Bold"]) {
    await expect(admin.getByRole("button", { name, exact: true })).toBeFocused();
    await admin.keyboard.press(name === "Bold" ? "Enter" : "ArrowRight");
  }
  await expect(rich).toBeFocused();
  await expect(admin.getByRole("button", { name: "Bold" })).toHaveAttribute("aria-pressed", "true");
  await admin.keyboard.press("Tab");
  await expect(admin.getByRole("region", { name: "Preview" })).toBeFocused();
  expect(await saved()).toBe("**First words.**");
});

test("a paste from Word or Google Docs keeps its structure, and says that its images were left out", async ({
  admin,
}) => {
  const { rich, saved } = await draft(admin);
  await rich.fill("");
  await paste(rich, { "text/html": fromWord, "text/plain": "Restore plan" });
  await expect(toast(admin, "An image was left out")).toContainText("add it with Insert an image");
  expect((await saved()).split("\n\n")).toEqual([
    "## Restore plan",
    "Test **every** backup, *then* read [the guide](https://example.com/guide).",
    "### Steps",
    "- Servers\n  - Mail\n- Laptops",
    "1. Isolate\n2. Restore",
    "| System | Owner |\n| - | - |\n| Mail<br>Files | IT |\n| Phones | |\n| All others | |",
  ]);

  await rich.fill("");
  await paste(rich, { "text/html": fromDocs, "text/plain": "Restore plan" });
  await expect(toast(admin, "2 images were left out")).toBeVisible();
  expect((await saved()).split("\n\n")).toEqual([
    "## Restore plan",
    "Test **every** backup, *then* run `verify` and read [the guide](https://example.com/guide)",
    "- Servers\n  - Mail\n- Laptops",
    "| System | Owner |\n| - | - |\n| Mail | IT |",
  ]);
});

test("Markdown that is filled in or pasted is read as Markdown, and other text stays as it is", async ({
  admin,
}) => {
  const { rich, saved } = await draft(admin, "| A |\n|---|\n| 1 |\n\n- One\n\n***");
  const source = "Heading\n---\n\n__bold__ and";
  await rich.fill(source);
  expect(await saved()).toBe(source);

  await rich.press("ControlOrMeta+End");
  await paste(rich, { "text/plain": " \\\\server\\share" });
  await rich.press("Enter");
  const fromCodeEditor =
    '<div style="white-space: pre;"><div><span style="color: red;">+ one</span></div></div>';
  await paste(rich, { "text/plain": "+ one\n+ two", "text/html": fromCodeEditor });
  await expect(rich.getByRole("listitem")).toHaveText(["one", "two"]);
  expect(await saved()).toBe("Heading\n---\n\n**bold** and \\\\\\server\\share\n\n+ one\n+ two");
  await paste(rich, { "text/html": "<p>10<sup>6</sup> keys</p>", "text/plain": "106 keys" });
  await expect(rich).toContainText("10⁶ keys");
});

test("a paste of several paragraphs stays in its cell, and a word from a phone's keyboard keeps its space", async ({
  admin,
}) => {
  const { rich, saved } = await draft(admin, "| A | B |\n|---|---|\n| | Kept |");
  await rich.getByRole("cell").nth(2).click();
  await expect(admin.getByRole("toolbar", { name: "Table" })).toBeVisible();
  await paste(rich, { "text/html": "<p>One</p><p><b>two</b></p>", "text/plain": "One\n\ntwo" });
  expect(await saved()).toBe("| A | B |\n| - | - |\n| One<br>**two** | Kept |");

  await rich.fill("");
  for (const text of ["Test ", "**every** ", "backup"]) await admin.keyboard.insertText(text);
  expect(await saved()).toBe("Test **every** backup");
});

test("what the editor cannot draw survives an edit, and the choice of the source view is remembered", async ({
  admin,
}) => {
  const source =
    "---\ntitle: Keys\n---\n\n<!-- ask first -->\n\nKeys leak.[^1]\n\n- [ ] Rotate\n\n[^1]: Ibid.\n";
  const { rich, saved } = await draft(admin, source);
  await rich.getByText("Keys leak.").click({ position: { x: 1, y: 8 } });
  await admin.keyboard.type("Old ");
  await rich.getByRole("checkbox").click();
  await expectAccessible(admin);
  const edited = source.replace("Keys leak", "Old Keys leak").replace("[ ]", "[x]");
  expect(await saved()).toBe(edited);

  await press(admin, "Markdown");
  await expect(sourceOf(admin)).toBeFocused();
  await admin.reload();
  await expect(sourceOf(admin)).toHaveValue(edited);
  await press(admin, "Markdown");
  await expect(rich.getByRole("checkbox")).toBeChecked();
});

test("typing while the library loads loses nothing, and if it never loads the field says so", async ({
  admin,
  watch,
}) => {
  watch.allow(/ERR_FAILED/);
  const library = "**/assets/rich-view-*.js";
  const { promise: released, resolve: release } = Promise.withResolvers();
  await admin.route(library, (route) => released.then(() => route.continue()));
  const { rich, saved } = await draft(admin);
  await sourceOf(admin).press("ControlOrMeta+End");
  await admin.keyboard.type(" Before");
  release();
  await (await admin.waitForResponse(library)).finished();
  await admin.keyboard.type(" and after.", { delay: 30 });
  expect(await saved()).toBe("First words. Before and after.");
  await expect(rich).toHaveText("First words. Before and after.");

  await admin.route(library, (route) => route.abort());
  await admin.reload();
  await expect(admin.getByText("The formatting tools did not load")).toBeVisible();
  await sourceOf(admin).fill("Still here.");
  expect(await saved()).toBe("Still here.");
});

test("a very long text is edited as Markdown, with the reason, and a refusal focuses the field", async ({
  admin,
}) => {
  const { rich, saved } = await draft(admin);
  const long = "Words to fill a page. ".repeat(limits.richText / 20);
  await rich.fill(long);
  await expect(admin.getByText("Past 150,000 characters")).toBeVisible();
  await expect(sourceOf(admin)).toBeFocused();
  expect(await saved()).toBe(long);

  await admin.goto("/admin/newsletter/new");
  await fill(admin, { Subject: "No content" });
  await rich.waitFor();
  await press(admin, "Save draft");
  await expect(rich).toBeFocused();
  await expect(rich).toHaveAccessibleDescription(/Content is required/);
});

test("a reader gets coloured code that can be read in light and dark, and no editor", async ({
  admin,
  page,
}) => {
  const code = '```powershell\n# Who\nif ($a -eq 1) { Get-User "b" }\n```\n\n```diff\n+new\n-old\n```';
  const data = { type: "article", title: unique("Scratch"), content: code, status: "published" };
  await admin.request.post("/api/admin/content", { data });
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await page.goto(`/blog/${data.title.toLowerCase()}`);
  await expect(page.locator(".hljs-built_in")).toHaveText("Get-User");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
  expect(scripts.filter((url) => /rich-view|markdown/.test(url))).toEqual([]);
});
