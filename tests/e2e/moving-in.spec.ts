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
import { comment, item, wxr } from "../support/wordpress.ts";

test("staff preview an export, import it through a lost answer, and find the report after a reload", async ({
  admin,
  watch,
}) => {
  watch.allow(/ERR_FAILED/, /status of 400/);
  const name = unique("moved");
  const site = `https://${name}.example`;
  const file = wxr(
    [
      item(1, { name, title: name, content: 'Ask us. [contact-form-7 id="1"]', more: comment }, site),
      item(2, { title: "Thrown away", status: "trash" }, site),
    ],
    site,
  );
  const choose = (text) =>
    admin
      .locator("input[type=file]")
      .setInputFiles({ name: "old.xml", mimeType: "text/xml", buffer: Buffer.from(text) });
  const notes = admin.getByRole("table", { name: "notes" });

  await admin.goto("/admin/import");
  await choose(file.slice(0, -100));
  await expect(admin.getByRole("alert")).toContainText("cut short");
  await choose(file);
  await expect(notes).toContainText("It is in WordPress's trash.");
  await expect(admin.getByRole("table", { name: "posts and pages" })).toContainText(`/blog/${name}`);
  await expectAccessible(admin);
  expect((await admin.request.get(`/blog/${name}`)).status()).toBe(404);

  await admin.route("**/content/import?preview=false", async (route) => {
    await route.fetch({ postData: file });
    await route.abort();
  });
  await press(admin, "Import it");
  await expect(admin.getByRole("alert")).toContainText("Importing again adds only what is missing.");

  await admin.setViewportSize({ width: 360, height: 800 });
  await admin.reload();
  await expect(notes).toContainText("Left out: the shortcode [contact-form-7].");
  await expectNoSidewaysScroll(admin);
  await notes.getByRole("link", { name }).click();
  await expect(admin.getByLabel("Title", { exact: true })).toHaveValue(name);

  await admin.goto(`/2019/05/${name}/`);
  await expect(admin.getByRole("heading", { level: 1 })).toHaveText(name);
});

test("staff redirect a missing page, after being told of a loop", async ({ admin, watch }) => {
  watch.allow(/status of 400/);
  const path = "/our-old-brochure";
  await admin.request.get(path);
  await expect
    .poll(async () => (await admin.request.get("/api/admin/missing-pages?q=brochure")).text())
    .toContain(path);

  await admin.goto("/admin/redirects");
  await admin.getByLabel("Search missing pages").fill("brochure");
  await press(admin, `Redirect this: ${path}`);
  const dialog = admin.getByRole("dialog");
  await fill(dialog, { "New address": `${path}/` });
  await press(dialog, "Save redirect");
  await expect(dialog).toContainText("That would make a loop");
  await fill(dialog, { "New address": "/services" });
  await press(dialog, "Save redirect");
  await expect(toast(admin, "Redirect saved")).toBeVisible();
  await expect(admin.getByText("No missing pages found.")).toBeVisible();
  await expectAccessible(admin);

  await admin.goto(path);
  await expect(admin).toHaveURL(/\/services$/);
});
