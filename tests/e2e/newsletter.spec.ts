import {
  expect,
  expectAccessible,
  fill,
  mailTo,
  newEmail,
  open,
  press,
  test,
  toast,
  unique,
} from "../support/browser.ts";

const contactRow = (admin, email) => admin.getByRole("row").filter({ hasText: email });
async function expectContact(admin, email, status) {
  await admin.goto("/admin/contacts");
  await admin.getByRole("searchbox").fill(email);
  await expect(contactRow(admin, email)).toContainText(status);
}

test("a reader subscribes, gets an issue that staff tested first, and unsubscribes", async ({
  page,
  admin,
}) => {
  const [email, subject] = [newEmail(), unique("Scratch")];
  await open(page, "/resources");
  await fill(page.getByRole("form", { name: "Newsletter" }), { Email: email });
  await press(page, "Subscribe");
  await expect(toast(page, "Check your inbox")).toBeVisible();

  await page.goto((await mailTo(page, email, /Confirm/)).link);
  await expect(page.getByRole("button", { name: "Confirm Subscription" })).toBeVisible();
  await expectContact(admin, email, "Awaiting Confirmation");
  await press(page, "Confirm Subscription");
  await expect(page.getByRole("heading", { name: "You are subscribed" })).toBeVisible();

  await admin.goto("/admin/newsletter/new");
  await fill(admin, { Subject: subject, Content: "Patch **now**." });
  await expectAccessible(admin);
  await press(admin, "Send me a test");
  await mailTo(admin, "owner@example.com", new RegExp(`Test. ${subject}`));
  await expect(admin.getByRole("heading", { name: "Newsletter issue" })).toBeVisible();
  await fill(admin, { Content: "Patch **today**." });
  await admin.getByRole("button", { name: /^Send to \d/ }).click();
  await press(admin, "Send now");
  await expect(admin.getByText(/^Sent to (\d+) of \1 subscriber/)).toBeVisible({ timeout: 30_000 });
  await expectAccessible(admin);

  const issue = await mailTo(page, email, new RegExp(subject));
  expect(issue.html).toContain("<strong>today</strong>");
  await page.goto(/\S+unsubscribe\?token=\S+/.exec(issue.text)[0]);
  await expect(page.getByRole("button", { name: "Unsubscribe" })).toBeVisible();
  await expectContact(admin, email, "Confirmed by link");
  await press(page, "Unsubscribe");
  await expect(page.getByRole("heading", { name: "You are unsubscribed" })).toBeVisible();
  await expectContact(admin, email, "Unsubscribed");
});

test("staff preview a spreadsheet's file, attest to consent, and import it", async ({ admin }) => {
  const email = newEmail();
  const buffer = Buffer.from(`E-mail Address;Name\r\n${email};Zoë Sample\r\nnobody;Sample\r\n`, "latin1");
  await admin.goto("/admin/contacts");
  await admin.locator("input[type=file]").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  const dialog = admin.getByRole("dialog");
  await expect(dialog).toContainText("Zoë Sample");
  await expect(dialog).toContainText("Line 3: “nobody” is not a valid email address.");
  await expectAccessible(admin);
  await dialog.getByRole("checkbox").check();
  await expect(dialog).toContainText("To subscribe1");
  await press(dialog, "Import");
  await press(dialog, "Done");
  await expectContact(admin, email, "Attested by Sample Owner");
});
