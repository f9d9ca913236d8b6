import {
  expect,
  expectAccessible,
  fill,
  intercept,
  mailTo,
  newEmail,
  open,
  press,
  test,
  toast,
} from "../support/browser.ts";

const message = "Please tell me about your audits.";

async function fillEnquiry(page, email = newEmail()) {
  await fill(page, { Name: "Sample Visitor", Email: email, Message: message });
  await page.getByRole("checkbox").check();
  return email;
}

async function fillConsultation(page, email = newEmail()) {
  await fill(page, {
    "Full Name": "Sample Visitor",
    "Email Address": email,
    "Tell us about your security needs": message,
  });
  return email;
}

async function stored(admin, list, email) {
  return (await (await admin.request.get(`/api/admin/${list}?q=${email}`)).json()).items;
}

test("the enquiry form shows each message under its field, and clears it when corrected", async ({
  page,
}) => {
  await open(page, "/");
  await press(page, "Send Message");
  await expect(page.locator("form").getByRole("alert")).toHaveText([
    "Name is required",
    "Valid email is required",
    "Message is required (min. 10 characters)",
    "You must agree to the privacy policy",
  ]);
  await expect(page.getByLabel("Name", { exact: true })).toBeFocused();
  await fillEnquiry(page);
  await expect(page.locator("form").getByRole("alert")).toHaveCount(0);
});

test("a failure keeps the text, and sending again after a lost answer makes one record", async ({
  page,
  admin,
  watch,
}) => {
  watch.allow(/Failed to load resource/, /could not reach the server/);
  await open(page, "/");
  const email = await fillEnquiry(page);
  await intercept(page, "**/api/enquiries", async (route) => {
    await route.fetch();
    await route.abort();
  });
  await press(page, "Send Message");
  await expect(page.getByRole("button", { name: "Sending Message..." })).toBeDisabled();
  await expect(toast(page, "Error sending message")).toContainText(
    "There was a problem sending your message. Please try again.",
  );
  await expect(page.getByLabel("Message", { exact: true })).toHaveValue(message);

  await page.unroute("**/api/enquiries");
  await page.getByRole("button", { name: "Send Message" }).dblclick();
  await expect(toast(page, "Message sent successfully")).toHaveCount(1);
  expect(await toast(page, "Error sending message").count()).toBe(0);
  expect(await stored(admin, "enquiries", email)).toHaveLength(1);
});

test("text typed before scripts load survives, with the caret, and is what gets sent", async ({
  page,
  admin,
}) => {
  const scripts = Promise.withResolvers();
  await intercept(page, "**/assets/start-*.js", async (route) => {
    await scripts.promise;
    await route.continue();
  });
  await page.goto("/#contact");
  const email = await fillEnquiry(page);
  await page.getByLabel("Company").pressSequentially("Half");
  const hydrated = page.waitForResponse("**/api/auth/session");
  scripts.resolve();
  await hydrated;
  await page.keyboard.type("way");
  await press(page, "Send Message");
  await expect(toast(page, "Message sent successfully")).toBeVisible();
  expect(await stored(admin, "enquiries", email)).toMatchObject([{ company: "Halfway", message }]);
});

test("reading the privacy policy does not cost a visitor their message", async ({ page }) => {
  await open(page, "/");
  await fillEnquiry(page);
  await page.locator("form").getByRole("link", { name: "privacy policy" }).click();
  await expect(page).toHaveTitle(/^Privacy Policy \|/);
  await page.goBack();
  await expect(page.getByLabel("Message", { exact: true })).toHaveValue(message);
});

test("a lead whose hidden field was autofilled is held, and staff can release it", async ({
  page,
  admin,
}) => {
  await open(page, "/");
  const email = await fillEnquiry(page);
  await page.locator("[name=website]").evaluate((trap) => (trap.value = "https://autofilled.example"));
  await press(page, "Send Message");
  await expect(toast(page, "Message sent successfully")).toBeVisible();

  await admin.goto("/admin/contacts");
  await admin.getByRole("link", { name: /Held as spam \d+/ }).click();
  await press(admin.getByRole("row", { name: email }), "Release");
  await expect(toast(admin, "Lead released")).toBeVisible();
  expect((await mailTo(page, email)).subject).toBe("We have your message");
});

test.describe("in Auckland, in German", () => {
  test.use({ timezoneId: "Pacific/Auckland", locale: "de-DE" });

  test("the 15th, picked by keyboard, is the 15th for staff in Los Angeles", async ({ page, admin }) => {
    await page.clock.setFixedTime("2099-01-13T20:00:00Z");
    await open(page, "/consultation?service=siem");
    const email = await fillConsultation(page);
    const picker = page.getByRole("button", { name: /Preferred Date/ });
    await expect(picker).toContainText("Select a date");
    await picker.press("Enter");
    await expect(page.getByRole("button", { name: /January 14,/ })).toBeFocused();
    await expect(page.getByRole("button", { name: /January 13,/ })).toBeDisabled();
    await expectAccessible(page);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await expect(picker).toContainText("January 15th, 2099");
    await expect(picker).toBeFocused();

    for (const shown of ["Select a date", "January 15th, 2099"]) {
      await picker.click();
      await page
        .getByRole("dialog")
        .getByRole("button", { name: /January 15,/ })
        .click();
      await expect(picker).toContainText(shown);
    }
    await press(page, "Schedule Consultation");
    await expect(toast(page, "Consultation Scheduled")).toContainText(
      "Your consultation has been scheduled for January 15th, 2099. We'll contact you soon to confirm the time.",
    );
    await expect(picker).toContainText("Select a date");

    await admin.goto("/admin/consultations");
    const row = admin.getByRole("row", { name: email });
    await expect(row).toContainText("January 15th, 2099");
    await row.getByRole("link", { name: /View details/ }).click();
    await expect(admin.getByRole("dialog")).toContainText("SIEM");
    await press(admin.getByRole("dialog"), "Mark Completed");
    await expect(toast(admin, "status changed to completed")).toBeVisible();
    await press(admin.getByRole("dialog"), "Close");
    await expect(row).toContainText("Completed");
    await expect(row.getByRole("button", { name: /Cancel Request/ })).toHaveCount(0);
  });
});

test("with no date, the toast says nothing of one, and the row's icon cancels the request", async ({
  page,
  admin,
}) => {
  await open(page, "/consultation");
  const email = await fillConsultation(page);
  await press(page, "Schedule Consultation");
  await expect(toast(page, "Your consultation has been scheduled. We'll contact you soon")).toBeVisible();
  await admin.goto("/admin/consultations");
  await admin
    .getByRole("row", { name: email })
    .getByRole("button", { name: /Cancel Request/ })
    .click();
  await press(admin, "Cancel consultation");
  await expect(admin.getByRole("row", { name: email })).toContainText("Cancelled");
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("an enquiry that is refused keeps its text, then goes, with nothing in the address", async ({
    page,
    admin,
    watch,
  }) => {
    watch.allow(/status of 400/);
    await page.goto("/");
    const email = await fillEnquiry(page);
    await fill(page, { Name: "X" });
    await press(page, "Send Message");
    await expect(page.getByRole("alert")).toHaveText("Name is required");
    await expect(page.getByLabel("Message", { exact: true })).toHaveValue(message);
    await fill(page, { Name: "李明" });
    await press(page, "Send Message");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Message sent successfully");
    expect(new URL(page.url()).search).toBe("");
    expect(await stored(admin, "enquiries", email)).toMatchObject([{ name: "李明", message }]);
  });

  test("a consultation can be asked for, with a date", async ({ page, admin }) => {
    await page.goto("/consultation");
    const email = await fillConsultation(page);
    await page.locator("input[type=date]").fill("2099-01-15");
    await press(page, "Schedule Consultation");
    await expect(page.getByText("scheduled for January 15th, 2099")).toBeVisible();
    expect(await stored(admin, "consultations", email)).toMatchObject([{ preferredDate: "2099-01-15" }]);
  });
});

test("a form whose validation script is gone is still delivered", async ({ page, admin, watch }) => {
  watch.allow(/status of 404/);
  await intercept(page, "**/assets/form-validation-*.js", (route) => route.fulfill({ status: 404 }));
  await open(page, "/");
  const email = await fillEnquiry(page);
  await press(page, "Send Message");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Message sent successfully");
  expect(await stored(admin, "enquiries", email)).toHaveLength(1);
});

test("after a deploy, an open tab that lacks a script reloads once and keeps its text", async ({
  page,
  watch,
}) => {
  watch.allow(/status of 404/, /dynamically imported module/);
  const gone = await page.request.get("/assets/gone-12345678.js");
  expect([gone.status(), gone.headers()["content-type"]]).toEqual([
    404,
    expect.stringContaining("text/plain"),
  ]);

  await intercept(page, "**/assets/calendar-popover-*.js", (route) => route.fulfill({ status: 404 }));
  await open(page, "/consultation");
  await fillConsultation(page);
  const picker = page.getByRole("button", { name: /Preferred Date/ });
  await Promise.all([page.waitForResponse("**/api/auth/session"), picker.click()]);
  await expect(page.getByLabel("Tell us about your security needs")).toHaveValue(message);
  await picker.click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("This page did not load");
});
