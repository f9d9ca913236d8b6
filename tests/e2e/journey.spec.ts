import { readFileSync } from "node:fs";
import { expect, expectAccessible, fill, open, press, test, toast } from "../support/browser.ts";
import { startStandIns } from "../support/stand-ins/server.ts";
import { owner, startSite } from "../support/start-site.ts";

async function setUpOwner(page, site) {
  await page.goto(site.setupUrl);
  await fill(page, { "Full Name": owner.fullName, Email: owner.email, Password: owner.password });
  await press(page, "Create Owner Account");
  await expect(page).toHaveURL(/\/admin/);
}

async function enquire(page, site) {
  await open(page, site.url);
  await fill(page, {
    Name: "Zoë O'Brien",
    Email: "zoe@example.com",
    Company: "Müller & Co",
    Message: "We need a <b>test</b> of our shop.",
  });
  await page.getByRole("checkbox").check();
  await press(page, "Send Message");
  await expect(toast(page, "Message sent successfully")).toContainText(
    "We'll get back to you as soon as possible.",
  );
}

test("on a new site, an enquiry goes from the form to the mailbox to the owner's list", async ({
  page,
  newPerson,
  watch,
}) => {
  // The admin home may still be loading when its owner logs out.
  watch.allow(/status of 401.*\/api\/admin\//);
  const site = await startSite({ NOTIFY_EMAIL: "team@example.com" });
  try {
    await enquire(page, site);
    await expect(page.getByLabel("Message", { exact: true })).toHaveValue("");
    await expect(page.getByRole("checkbox")).not.toBeChecked();

    const staff = await newPerson();
    await setUpOwner(staff, site);
    await press(staff, "Log Out");
    await expect(staff).toHaveURL(`${site.url}/`);
    await staff.goto(site.setupUrl);
    await expect(staff.getByRole("heading", { level: 1 })).toHaveText("This site is already set up");

    await staff.goto(`${site.url}/dev/mail`);
    await expect(staff.getByRole("row", { name: /We have your message/ })).toContainText("zoe@example.com");
    await press(staff, "Read: New enquiry from Zoë O'Brien");
    await staff
      .getByRole("dialog")
      .getByRole("link", { name: /admin\/enquiries/ })
      .click();

    // The mail's link survives signing in.
    await fill(staff, { Email: owner.email, Password: owner.password });
    await press(staff, "Login");
    await expect(toast(staff, "Login successful")).toContainText("Welcome back");
    await expect(staff.getByRole("dialog", { name: "Enquiry Details" })).toContainText(
      "We need a <b>test</b> of our shop.",
    );
    await expectAccessible(staff);
    await press(staff.getByRole("dialog"), "Close");
    await expect(staff.getByRole("row", { name: /Zoë O'Brien/ })).toContainText("Müller & Co");

    await staff.getByRole("tab", { name: "Consultations" }).click();
    await expect(staff.getByText("No consultation requests found.")).toBeVisible();
    await staff.getByRole("tab", { name: "Contacts" }).click();
    await expect(staff.getByText("Total contacts: 1")).toBeVisible();
    const [download] = await Promise.all([staff.waitForEvent("download"), press(staff, "Export CSV")]);
    expect(download.suggestedFilename()).toMatch(/^contacts_\d{4}-\d\d-\d\d\.csv$/);
    expect(readFileSync(await download.path(), "utf8")).toContain("zoe@example.com,Not Subscribed");
    await staff.getByRole("searchbox").fill("nobody");
    await expect(staff.getByText("No contacts found.")).toBeVisible();
  } finally {
    await site.stop();
  }
});

test("with the mail provider down the visitor succeeds, staff see why, and the mail goes once it is back", async ({
  page,
}) => {
  const standIns = await startStandIns();
  const resend = standIns.instance("resend", "a");
  resend.setFault(() => ({ status: 503 }));
  const site = await startSite({
    MAIL_PROVIDER: "resend",
    RESEND_API_KEY: "re_test",
    RESEND_URL: `${standIns.url}/resend/a`,
  });
  try {
    await setUpOwner(page, site);
    await enquire(page, site);
    await page.goto(`${site.url}/admin/deliveries`);
    await expect(page.getByRole("row", { name: /Resend answered 503/ })).toHaveCount(2);
    await page.getByRole("button", { name: "Retry" }).first().click();
    await expect(toast(page, "Queued again")).toBeVisible();

    resend.setFault(() => undefined);
    await expect(page.getByText("No mail is waiting or has failed.")).toBeVisible({ timeout: 60_000 });
    expect(resend.state.accepted).toHaveLength(2);
  } finally {
    await site.stop();
    standIns.close();
  }
});
