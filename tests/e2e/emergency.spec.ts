import { brand } from "../../content/brand.ts";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  fill,
  intercept,
  mailTo,
  newEmail,
  open,
  press,
  test,
  toast,
  unique,
} from "../support/browser.ts";
import { owner } from "../support/start-site.ts";

const details = (name) => ({
  Name: name,
  "Phone number": "+44 20 7946 0999",
  Email: newEmail(),
  Message: "Our files are encrypted.",
});
const heading = (page, name) => page.getByRole("heading", { name });

async function report(page) {
  const name = unique("Sample");
  await fill(page, details(name));
  await press(page, "Alert the on-call team");
  return name;
}

async function acknowledgeAsStaff(admin, name) {
  await press(admin.getByRole("article", { name }), "Acknowledge");
  await expect(admin.getByRole("row", { name })).toContainText(owner.fullName);
}

test("an emergency goes from a phone's header to an acknowledgement by mailed link", async ({
  page,
  newPerson,
}) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await open(page, "/founder");
  await expect(page.getByRole("button", { name: "Menu" })).toBeInViewport({ ratio: 1 });
  await page.getByRole("banner").getByRole("link", { name: "Under attack?" }).click();
  await expect(page.getByRole("link", { name: `Call ${brand.phone}` })).toBeInViewport();
  await press(page, "Alert the on-call team");
  await expect(page.getByText("Phone number is required")).toBeVisible();

  const name = await report(page);
  await expect(heading(page, "We are alerting our on-call team")).toBeInViewport();
  await page.reload();
  await expect(heading(page, "We are alerting our on-call team")).toBeInViewport();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  const responder = await newPerson();
  await open(responder, (await mailTo(page, owner.email, new RegExp(name))).link);
  await press(responder, "Acknowledge");
  await expect(heading(responder, "It is yours")).toBeVisible();
  await expect(heading(page, "A responder has acknowledged your report")).toBeVisible();
});

test("a visitor left waiting is told to phone, while a banner leads staff to acknowledge", async ({
  page,
  admin,
  watch,
}) => {
  watch.allow(/ERR_FAILED/);
  await open(page, "/emergency");
  const name = await report(page);
  // The Worker's tests show when it says this. Here its clock cannot be moved.
  await intercept(page, "**/api/emergencies/*", (route) => route.fulfill({ json: { status: "overdue" } }));
  await expect(heading(page, "Please phone us now")).toBeVisible();
  await intercept(page, "**/api/emergencies/*", (route) => route.abort());
  await expect(heading(page, "We cannot check on your report")).toBeVisible();
  await page.unrouteAll();

  await open(admin, "/admin/invoices");
  const banner = admin.getByRole("link", { name: "waiting to be acknowledged" });
  await expect(banner).toBeVisible();
  await expectAccessible(admin);
  await banner.click();
  await expect(admin.getByRole("article", { name })).toContainText("Our files are encrypted.");
  await expectAccessible(admin);
  await acknowledgeAsStaff(admin, name);
  await admin.getByRole("link", { name: "Invoices" }).click();
  await expect(heading(admin, "Invoices")).toBeVisible();
  await expect(banner).toBeHidden();

  await expect(heading(page, "A responder has acknowledged your report")).toBeVisible();
  await page.getByRole("link", { name: "Send another report" }).click();
  await expect(page.getByLabel("Message", { exact: true })).toBeEmpty();
});

test("reports can be sent with scripts off, and acknowledged together", async ({ newPerson, admin }) => {
  const page = await newPerson({ javaScriptEnabled: false });
  for (const _ of [1, 2]) {
    await page.goto("/emergency");
    await report(page);
    await expect(heading(page, "We have your report")).toBeVisible();
  }
  await open(admin, "/admin/emergencies");
  await press(admin, "Acknowledge all 2 shown");
  await press(admin.getByRole("dialog", { name: "Acknowledge these 2 reports?" }), "Acknowledge them");
  await expect(admin.getByText("No emergency is waiting.")).toBeVisible();
});

test("an owner edits the on-call list, and sees a test alert go", async ({ admin, watch }) => {
  watch.allow(/status of 400/);
  await open(admin, "/admin/emergencies");
  await press(admin, "Edit the list");
  const dialog = admin.getByRole("dialog");
  for (const box of await dialog.getByRole("checkbox").all()) await box.uncheck();
  await press(dialog, "Save");
  await expect(toast(admin, "At least one person must be on call")).toBeVisible();
  await dialog.getByRole("checkbox", { name: owner.email }).check();
  await press(dialog, "Save");
  await expect(toast(admin, "On-call list saved")).toBeVisible();

  await press(admin, "Send a test alert");
  await expect(dialog.getByRole("listitem").filter({ hasText: owner.email })).toContainText("Sent");
  await mailTo(admin, owner.email, /^Test of the emergency line/);
});
