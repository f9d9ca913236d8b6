import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import {
  enrol,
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

const panel = (page, name) => page.getByRole("region", { name, exact: true });
const choose = (scope, name, buffer) =>
  scope.locator("input[type=file]").setInputFiles({ name, mimeType: "application/octet-stream", buffer });

async function expectFit(page) {
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

test("an enquiry becomes an accepted proposal, a downloaded report and a finding confirmed as fixed", async ({
  page: client,
  admin,
}) => {
  test.setTimeout(180_000);
  const [email, company, title, password] = [
    newEmail(),
    unique("Sample Shop"),
    unique("Web test"),
    "a long enough password",
  ];
  await client.setViewportSize({ width: 360, height: 800 });
  await open(client, "/");
  await fill(client, {
    Name: "Sample Buyer",
    Email: email,
    Company: company,
    Message: "We need our web shop tested.",
  });
  await client.getByRole("checkbox").check();
  await press(client, "Send Message");
  await mailTo(client, email);

  await admin.goto("/admin/deals");
  await press(admin, "New deal");
  await fill(admin, { Title: title, Person: email, "Value before tax": "5000.005" });
  await admin.getByRole("button", { name: `Sample Buyer ${email}` }).click();
  await admin.getByLabel("Currency").selectOption("GBP");
  await press(admin, "Save deal");
  await expect(admin.getByText("GBP has 2 decimals at most")).toBeVisible();
  await fill(admin, { "Value before tax": "5000" });
  await press(admin, "Save deal");
  await admin.getByRole("link", { name: "New proposal" }).click();
  await fill(admin, { Work: "Testing", Quantity: "4.5", "Price of one": "1100.10", "Tax, per cent": "20" });
  await press(admin, "Add a line");
  await fill(admin.getByRole("group", { name: "Line 2" }), { Work: "Discount", "Price of one": "-450.45" });
  await admin.reload();
  await expect(admin.getByText("Total £5,400.00")).toBeVisible();
  await expectFit(admin);
  await press(admin, "Save and preview");
  await press(admin, "Send");
  await press(admin, "Send the proposal");
  await expect(panel(admin, "Proposals")).toContainText("Waiting for an answer");

  await client.goto((await mailTo(client, email, /proposal/i)).link);
  await expect(client.getByRole("table", { name: "Price" })).toContainText("£5,400.00");
  await expectFit(client);
  await fill(client, { "Your full name": "Sample Buyer" });
  await client.getByRole("checkbox").check();
  await press(client, "Accept the proposal");
  await expect(panel(client, "Accepted")).toContainText("recorded acceptance");

  await admin.reload();
  await expect(panel(admin, "Details")).toContainText("Won");
  await press(admin, "Raise the invoice");
  await expect(toast(admin, "Invoice raised")).toBeVisible();
  await admin.getByRole("link", { name: "Open the engagement" }).click();
  await choose(
    panel(admin, "Findings"),
    "findings.csv",
    Buffer.from("Title;CVSS Vector\nSQL <b>injection</b>;CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H"),
  );
  await press(admin, "Release 1 finding");
  await press(admin.getByRole("dialog"), "Release");
  const report = randomBytes(6 * 2 ** 20);
  await choose(panel(admin, "Files"), "Report é.pdf", report);
  await expect(admin.getByRole("progressbar", { name: "Uploading Report é.pdf" })).toBeVisible();
  await expect(toast(admin, "File uploaded")).toBeVisible();
  await admin.getByRole("link", { name: `Add a member to ${company}` }).click();
  await press(admin, "Add a member");
  await fill(admin, { Email: email });
  await press(admin, "Give access");
  await expect(panel(admin, "Invoices")).toContainText("£5,400.00");

  const post = async (path, data) => (await client.request.post(`/api${path}`, { data })).json();
  await post("/auth/register", { fullName: "Sample Buyer", email, password, confirmPassword: password });
  await post("/auth/verify", {
    token: new URL((await mailTo(client, email, /Confirm/)).link).searchParams.get("token"),
  });
  await client.goto("/dashboard");
  await expect(client.getByRole("tab")).toHaveCount(5);
  await client.getByRole("link", { name: title }).click();
  await expect(client.getByText("Files and findings need two-step sign-in")).toBeVisible();
  await client.getByRole("link", { name: "Add a passkey or an authenticator app" }).click();
  await enrol(client, password);
  const wayBack = client.getByRole("link", { name: `Go back to ${title}` });
  await expect(wayBack).toBeHidden();
  await press(client, "I have saved them");
  await expect(wayBack).toBeFocused();
  await wayBack.click();
  const [download] = await Promise.all([
    client.waitForEvent("download"),
    press(client, "Download Report é.pdf"),
  ]);
  expect(readFileSync(await download.path()).equals(report)).toBe(true);
  await expect(client.getByRole("list", { name: "Open now" })).toContainText("Critical 1");
  await expectFit(client);
  await press(client, "1. SQL <b>injection</b>");
  await fill(client, { Comment: "We now bind its parameters." });
  await client.getByRole("dialog").getByLabel("Status").selectOption("Ask for a retest");
  await press(client, "Save the answer");
  await expect(client.getByRole("list", { name: "History" })).toContainText("Retest requested");

  await admin.reload();
  await expect(panel(admin, "Access log")).toContainText("Sample Buyer downloaded Report é.pdf");
  await expectFit(admin);
  await panel(admin, "Engagements").getByRole("link").click();
  await press(admin, "1. SQL <b>injection</b>");
  await admin.getByRole("dialog").getByLabel("Status").selectOption("Confirm that it is fixed");
  await press(admin, "Save the answer");
  await expect(toast(admin, "Confirmed fixed")).toBeVisible();
  await client.reload();
  await expect(client.getByRole("list", { name: "History" })).toContainText("Confirmed fixed");
});

test("a deal moves on the board by keyboard and by dragging, and a task shows on Today", async ({
  admin,
}) => {
  const title = unique("Audit");
  const post = async (path, data) => (await admin.request.post(`/api/admin${path}`, { data })).json();
  const { id } = await post("/deals", {
    title,
    currency: "KWD",
    amountMinor: 1005,
    companyId: (await post("/companies", { name: "Sample Bank" })).id,
  });
  await admin.goto("/admin/deals");
  const handle = admin.getByRole("button", { name: `Move ${title}` });
  await handle.press("Enter");
  await expect(admin.getByRole("menuitem", { name: "New" })).toBeFocused();
  await admin.keyboard.press("Enter");
  await expect(panel(admin, "New")).toContainText(/KWD\s1.005/);
  await expect(handle).toBeFocused();
  await panel(admin, "New").getByText("Sample Bank").dragTo(panel(admin, "Lost"));
  await fill(admin, { "Why it was lost": "No budget" });
  await press(admin, "Mark as lost");
  await expect(panel(admin, "Lost")).toContainText(title);
  await admin.setViewportSize({ width: 360, height: 800 });
  await expectFit(admin);

  await admin.goto(`/admin/deals/${id}`);
  await press(admin, "New task");
  await fill(admin, { Task: `Ask again about ${title}` });
  await press(admin, "Save task");
  await expect(toast(admin, "Task saved")).toBeVisible();
  await admin.goto("/admin");
  await press(admin, `Done: Ask again about ${title}`);
  await expect(panel(admin, "Tasks due")).not.toContainText(title);
});
