import { expect, fill, intercept, mailTo, newEmail, open, press, test, toast } from "../support/browser.ts";

const message = "Please tell me about your audits.";
const needs = "Tell us about your security needs";
const times = (page) => page.getByRole("group", { name: /^Free times/ }).getByRole("button");
const leadsOf = async (admin, list, email) =>
  (await (await admin.request.get(`/api/admin/${list}?q=${email}`)).json()).items;

async function reload(page) {
  await Promise.all([page.waitForResponse("**/api/auth/session"), page.reload()]);
}

/** Fills the consultation form, with a time on the last day that has some, which other tests leave alone. */
async function fillBooking(page, email = newEmail()) {
  await fill(page, { "Full Name": "Sample Visitor", "Email Address": email, [needs]: message });
  const { items } = await (await page.request.get("/api/consultations/slots")).json();
  const day = new Date(items.at(-1).startsAt);
  await page.getByRole("button", { name: /Preferred Date/ }).click();
  const name = day.toLocaleDateString("en-US", {
    month: "long",
    day: "numeric",
    year: "numeric",
    timeZone: "UTC",
  });
  const calendar = page.getByRole("dialog");
  await expect(calendar.getByRole("grid")).toBeVisible();
  while ((await calendar.getByRole("button", { name }).count()) === 0)
    await calendar.getByRole("button", { name: /Next Month/ }).click();
  await calendar.getByRole("button", { name }).click();
  await times(page).last().click();
  return email;
}

async function loseAnswers(page, route) {
  await intercept(page, route, async (request) => {
    await request.fetch();
    await request.abort();
  });
}

test.use({ timezoneId: "UTC" });
// They book from one network, which may hold only so many times at once.
test.describe.configure({ mode: "serial" });

test("a booking with two results outlasts Back, a lost answer and reloads, and is one lead", async ({
  page,
  admin,
  watch,
}) => {
  watch.allow(/Failed to load resource/, /could not reach the server/);
  await open(page, "/security-tools?utm_source=radio");
  const no = page.getByRole("radio", { name: "No", exact: true });
  await no.first().check();
  await page.getByLabel(/^Domain, web address/).fill("example.com");
  await reload(page);
  await expect(no.first()).toBeChecked();
  await expect(page.getByLabel(/^Domain, web address/)).toHaveValue("example.com");
  await no.evaluateAll((radios) => radios.map((radio) => radio.click()));
  await press(page, "See my result");
  await press(page, "Check domain");
  const discuss = page.getByRole("link", { name: "Discuss this result" });
  await expect(discuss).toHaveCount(2);
  await discuss.first().click();
  await page.getByLabel("Company").fill("Sample Ltd");
  await page.goBack();
  await reload(page);
  await expect(discuss).toHaveCount(2);
  await discuss.last().click();

  const email = await fillBooking(page);
  const time = await times(page).last().textContent();
  await page.locator("form").getByRole("link", { name: "privacy policy" }).click();
  await expect(page).toHaveTitle(/^Privacy Policy/);
  await page.goBack();
  await expect(page.getByRole("button", { pressed: true })).toHaveText(time);

  await loseAnswers(page, "**/api/consultations");
  await press(page, "Schedule Consultation");
  await expect(toast(page, "There was an issue scheduling")).toBeVisible();
  await page.unroute("**/api/consultations");
  await reload(page);
  await expect(page.getByRole("button", { pressed: true })).toHaveText(time);
  await press(page, "Schedule Consultation");
  await expect(toast(page, "Consultation Scheduled")).toContainText(`at ${time} (UTC)`);

  const leads = await leadsOf(admin, "consultations", email);
  expect(leads).toMatchObject([{ company: "Sample Ltd", source: "radio" }]);
  const { attachment } = await (await admin.request.get(`/api/admin/leads/${leads[0].id}`)).json();
  expect(attachment).toMatch(/^Domain check for example.com\n.*\n\nSelf-assessment result\n/s);
  await reload(page);
  await expect(page.getByLabel(needs)).toHaveValue("");
  await expect(page.getByRole("checkbox")).toHaveCount(0);

  await page.goto((await mailTo(page, email)).link);
  await press(page, "Cancel");
  await press(page, "Cancel consultation");
  await expect(page.getByRole("link", { name: "Book again" })).toBeVisible();
  await expect(page.getByText("Move it")).toHaveCount(0);
});

test("a refused time's message goes with it, and a held request is not called booked", async ({
  page,
  watch,
}) => {
  watch.allow(/status of 409/, /no longer free/);
  await open(page, "/consultation");
  await fillBooking(page);
  const refusal = {
    error: { message: "That time is no longer free", fields: { startsAt: "That time is no longer free" } },
  };
  await intercept(page, "**/api/consultations", (route) => route.fulfill({ status: 409, json: refusal }), {
    times: 1,
  });
  await press(page, "Schedule Consultation");
  await expect(page.locator("form").getByRole("alert")).toHaveText(/no longer free/);
  await times(page).first().click();
  await expect(page.locator("form").getByRole("alert")).toHaveCount(0);

  await page.locator("[name=website]").evaluate((trap) => (trap.value = "https://autofilled.example"));
  await press(page, "Schedule Consultation");
  await expect(toast(page, "Request received")).toContainText("is not booked");
});

test("a browser that does not know its zone gets the firm's, by name", async ({ page, admin }) => {
  for (const person of [page, admin]) {
    await person.addInitScript(() => {
      const real = Intl.DateTimeFormat.prototype.resolvedOptions;
      Intl.DateTimeFormat.prototype.resolvedOptions = function () {
        return { ...real.call(this), timeZone: "Etc/Unknown" };
      };
    });
  }
  await open(page, "/webinars");
  await page
    .getByRole("button", { name: /^Register Now/ })
    .first()
    .click();
  await expect(page.getByRole("dialog")).toContainText("(Europe/London)");
  await open(page, "/consultation");
  const email = await fillBooking(page);
  await expect(page.getByText("Free times in our zone (Europe/London)")).toBeVisible();
  await press(page, "Schedule Consultation");
  await expect(toast(page, "Consultation Scheduled")).toContainText("(Europe/London)");
  await admin.goto("/admin/consultations");
  await expect(admin.getByRole("row", { name: email })).toBeVisible();
  const [{ id }] = await leadsOf(admin, "consultations", email);
  await admin.request.patch(`/api/admin/consultations/${id}`, { data: { status: "cancelled" } });
});

test("a client's details are filled in, their draft outlasts a reload, and Log Out leaves nothing", async ({
  page,
}) => {
  const [email, password] = [newEmail(), "correct horse battery"];
  const data = { fullName: "Sample Client", email, password, confirmPassword: password };
  await page.request.post("/api/auth/register", { data });
  await open(page, "/");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Sample Client");
  await fill(page, { Message: message });
  await page.getByRole("checkbox").check();
  await reload(page);
  await expect(page.getByRole("checkbox")).toBeChecked();
  await press(page, "Send Message");
  await expect(toast(page, "Message sent successfully")).toBeVisible();
  await expect(page.getByLabel("Message", { exact: true })).toHaveValue("");
  await expect(page.getByLabel("Email", { exact: true })).toHaveValue(email);

  await fill(page, { Message: message });
  await press(page, "Account");
  await page.getByRole("menuitem", { name: "Log Out" }).click();
  for (const label of ["Name", "Email", "Message"])
    await expect(page.getByLabel(label, { exact: true })).toHaveValue("");
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(/audits|Sample Client/);
});

test("an emergency report with no answer says to phone within ten seconds", async ({ page, watch }) => {
  watch.allow(/did not answer|could not reach/);
  await page.clock.install();
  await open(page, "/emergency");
  await fill(page, {
    Name: "Sample Visitor",
    "Phone number": "020 7946 0123",
    Email: newEmail(),
    Message: "Locked out",
  });
  await intercept(page, "**/api/emergencies", () => undefined);
  await Promise.all([page.waitForRequest("**/api/emergencies"), press(page, "Alert the on-call team")]);
  await page.clock.runFor(10_000);
  await expect(page.locator("form").getByRole("alert")).toContainText("not confirmed. Phone us now.");
  await expect(page.getByRole("button", { name: "Alert the on-call team" })).toBeEnabled();
});

test("an answer that stops arriving says so", async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const real = fetch;
    window.fetch = async (url, init) =>
      String(url).endsWith("/assistant/messages") ? new Response(new ReadableStream()) : real(url, init);
  });
  await open(page, "/security-assistant");
  await press(page, "How do we prepare for ransomware?");
  await expect(page.getByRole("button", { name: "Stop" })).toBeVisible();
  await page.clock.fastForward(60_000);
  await expect(page.getByRole("region", { name: "Conversation" })).toContainText(
    "The answer stopped arriving.",
  );
});

test("Back closes the phone's menu", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await open(page, "/incident-response");
  await page.getByRole("link", { name: "Use the emergency line" }).first().click();
  await expect(page).toHaveURL("/emergency");
  await press(page, "Menu");
  await page.goBack();
  await expect(page.getByRole("navigation", { name: "Mobile" })).toBeHidden();
});
