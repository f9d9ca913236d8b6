import {
  expect,
  expectAccessible,
  fill,
  newEmail,
  open,
  press,
  test,
  toast,
  unique,
} from "../support/browser.ts";
import { calendarOf, meeting } from "../support/published-calendars.ts";
import { owner, startSite } from "../support/start-site.ts";

// A site of its own, since a consultant's hours would replace the firm's for every other test.
let site;
test.beforeAll(async () => {
  site = await startSite({ SETUP_TOKEN: "token" });
});
test.afterAll(() => site.stop());

test("a consultant sets hours and a calendar, is booked by their link, and sees it in the week", async ({
  newPerson,
}) => {
  const options = { baseURL: site.url, timezoneId: "UTC" };
  const [admin, visitor] = [await newPerson(options), await newPerson(options)];
  await admin.request.post("/api/auth/setup", { data: { ...owner, token: "token" } });
  const day = new Date(Date.now() + 3 * 86_400_000);
  const [date, named] = [
    day.toISOString().slice(0, 10),
    (how) => day.toLocaleDateString("en-US", { ...how, timeZone: "UTC" }),
  ];
  const calendar = `${process.env.TEST_STAND_INS}/calendar/${unique()}`;
  await fetch(`${calendar}/feed`, {
    method: "PUT",
    body: JSON.stringify({ text: calendarOf(meeting(`${date}T09:00Z`, 60)) }),
  });

  await admin.goto("/admin/my-calendar");
  await press(admin, `Add hours on ${named({ weekday: "long" })}`);
  await fill(admin, { "Time zone": "UTC", "Most bookings a day": "4" });
  await press(admin, "Connect a calendar");
  const kept = () => admin.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  const before = await kept();
  await fill(admin, { "Secret ICS address": `${calendar}/private.ics` });
  expect(await kept()).toBe(before);
  await press(admin, "Connect");
  await expect(admin.getByText("Busy times: 1.")).toBeVisible();
  await press(admin, "Save hours");
  const link = await admin.getByRole("region", { name: "Your booking link" }).locator("code").innerText();
  await expectAccessible(admin);

  await open(visitor, link);
  await expect(visitor.getByText("You are booking with Sample Owner")).toContainText("at 10:00 (UTC)");
  await fill(visitor, {
    "Full Name": "Sample Visitor",
    "Email Address": newEmail(),
    "Tell us about your security needs": "An audit.",
  });
  await visitor.getByRole("button", { name: /Preferred Date/ }).click();
  await expect(visitor.getByRole("grid")).toBeVisible();
  const cell = visitor.getByRole("button", { name: named({ dateStyle: "full" }) });
  if ((await cell.count()) === 0) await visitor.getByRole("button", { name: /next month/i }).click();
  await expect(cell).toHaveAccessibleName(/has free times/);
  await cell.click();
  await press(visitor, "10:00");
  await press(visitor, "Schedule Consultation");
  await expect(toast(visitor, "Consultation Scheduled")).toContainText("with Sample Owner");

  await admin.goto(`/admin/week?day=${date}`);
  await expect(admin.getByText("Busy 09:00–10:00")).toBeVisible();
  await expectAccessible(admin);
  await admin.getByRole("link", { name: "10:00 Sample Visitor" }).click();
  await press(admin, "Reassign");
  const dialog = admin.getByRole("dialog", { name: "Reassign" });
  await dialog.getByLabel("Consultant").selectOption("No consultant");
  await press(dialog, "Reassign");
  await expect(toast(admin, "Reassigned")).toBeVisible();
});
