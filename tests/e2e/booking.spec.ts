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

const timeZone = "Asia/Tokyo";
test.use({ timezoneId: timeZone });

async function pickDay(page, label, startsAt) {
  await page.getByRole("button", { name: label }).click();
  const name = new Date(startsAt).toLocaleDateString("en-US", { dateStyle: "full", timeZone });
  const day = page.getByRole("button", { name });
  await expect(page.getByRole("grid")).toBeVisible();
  if ((await day.count()) === 0) await page.getByRole("button", { name: /next month/i }).click();
  await day.click();
}
const clock = (startsAt) => new Date(startsAt).toLocaleTimeString("en-GB", { timeStyle: "short", timeZone });

test("a visitor loses a slot, keeps their text, books the next, then moves and cancels by link", async ({
  page,
  request,
  admin,
  watch,
}) => {
  watch.allow(/status of 409/, /no longer free/);
  const { items } = await (await request.get("/api/consultations/slots")).json();
  // Three in a row on one of Tokyo's evenings.
  const from = items.findIndex(({ startsAt }) => clock(startsAt) === "19:00");
  const [lost, booked, moved] = items.slice(from).map(({ startsAt }) => startsAt);
  const email = newEmail();

  await open(page, "/consultation");
  await fill(page, {
    "Full Name": "Sample Visitor",
    "Email Address": email,
    "Tell us about your security needs": "An audit.",
  });
  await pickDay(page, /Preferred Date/, lost);
  await press(page, clock(lost));
  await expectAccessible(page);
  await request.post("/api/consultations", {
    data: { name: "Quicker", email: newEmail(), message: "Mine.", startsAt: lost },
  });
  await press(page, "Schedule Consultation");
  await expect(page.locator("form").getByRole("alert")).toContainText("no longer free");
  await expect(page.getByLabel("Tell us about your security needs")).toHaveValue("An audit.");
  await press(page, clock(booked));
  await press(page, "Schedule Consultation");
  await expect(toast(page, "Consultation Scheduled")).toContainText(
    `at 19:30 (Asia/Tokyo). An invitation is on its way`,
  );

  await page.goto((await mailTo(page, email, /is booked/)).link);
  await expect(page.getByText("Booked", { exact: true })).toBeVisible();
  await press(page, "Move");
  await pickDay(page, /^Day/, moved);
  await press(page, clock(moved));
  await page.getByRole("button", { name: "Move to this time" }).dblclick();
  await expect(toast(page, "Consultation moved")).toHaveCount(1);
  await expect(page.getByRole("main")).toContainText("at 20:00 (Asia/Tokyo)");

  await admin.goto("/admin/consultations");
  await admin
    .getByRole("row", { name: email })
    .getByRole("link", { name: /View details/ })
    .click();
  await press(admin, "Move");
  await fill(admin, { Start: "2099-06-01T02:15" });
  await press(admin, "Send the invitation");
  await expect(admin.getByRole("dialog", { name: "Consultation Details" })).toContainText(
    "June 1st, 2099 at 02:15",
  );

  await page.reload();
  await expect(page.getByRole("main")).toContainText("June 1st, 2099 at 18:15");
  await press(page, "Cancel");
  await press(page, "Cancel consultation");
  await expect(page.getByRole("main")).toContainText("Cancelled");
  expect((await mailTo(page, email, /is cancelled/)).attachments[0].contentType).toContain("method=CANCEL");
});

test("a lost answer and an edit do not book a second time, and a reload still warns", async ({
  page,
  request,
  watch,
}) => {
  watch.allow(/status of 409/, /ERR_FAILED/, /cannot tell whether/, /already used/);
  const { items } = await (await request.get("/api/consultations/slots")).json();
  const { startsAt } = items.findLast(
    (slot) => clock(slot.startsAt) === "20:00" && Date.parse(slot.startsAt) < Date.now() + 9 * 86_400_000,
  );
  await open(page, "/consultation");
  await fill(page, {
    "Full Name": "Sample Visitor",
    "Email Address": newEmail(),
    "Tell us about your security needs": "An audit.",
  });
  await pickDay(page, /Preferred Date/, startsAt);
  await press(page, clock(startsAt));
  await intercept(page, "**/api/consultations", (route) => route.fetch().then(() => route.abort()));
  await press(page, "Schedule Consultation");
  const problem = page.locator("form").getByRole("alert");
  await expect(problem).toContainText("cannot tell whether this went through");
  await page.unroute("**/api/consultations");

  await open(page, "/consultation");
  await expect(problem.first()).toContainText("Your last try got no answer");
  await fill(page, { "Phone Number": "020 7946 0000" });
  await press(page, "Schedule Consultation");
  await expect(problem.last()).toContainText("Your earlier try did reach us");
});

test("staff are warned of a blocked time, press again after a lost answer, and are asked before cancelling", async ({
  admin,
  request,
  watch,
}) => {
  watch.allow(/ERR_FAILED/);
  const email = newEmail();
  await request.post("/api/consultations", { data: { name: "Sample Visitor", email, message: "An audit." } });
  await admin.goto("/admin/availability");
  await press(admin, "Block a time");
  await fill(admin, { From: "2098-03-04T00:00", Until: "2098-03-05T00:00" });
  await admin.getByLabel("Reason").fill("Training");
  await press(admin, "Block");
  await expect(toast(admin, "Time blocked")).toBeVisible();

  await admin.goto("/admin/consultations");
  await admin.getByLabel("Filter by status").selectOption("Pending");
  const row = admin.getByRole("row", { name: email });
  await row.getByRole("link", { name: /View details/ }).click();
  await press(admin, "Set a time");
  await fill(admin, { Start: "2098-03-04T10:00" });
  await expect(admin.getByText("This time is blocked (Training)")).toBeVisible();
  await intercept(admin, "**/time", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(admin, "Send the invitation");
  await expect(toast(admin, /not confirmed/i)).toBeVisible();
  await press(admin, "Send the invitation");
  await expect(toast(admin, "no second invitation")).toBeVisible();
  await press(admin.getByRole("dialog", { name: "Consultation Details" }), "Close");

  await row.getByRole("button", { name: /Cancel Request/ }).click();
  await admin.getByLabel("Tell them by email").uncheck();
  await expect(admin.getByText("It will stay in their calendar")).toBeVisible();
  await expectAccessible(admin);
  await press(admin, "Go back");
  await expect(row).toContainText("Pending");
  await row.getByRole("button", { name: /Cancel Request/ }).click();
  await press(admin, "Cancel consultation");
  await expect(toast(admin, "A mail to tell them is queued")).toBeVisible();
  await expect(row).toHaveCount(0);
  await mailTo(admin, email, /is cancelled/);
});

test("staff add Saturday hours, see two that overlap joined, and visitors are offered them", async ({
  admin,
  request,
}) => {
  await admin.goto("/admin/availability");
  await press(admin, "Add hours on Saturday");
  await fill(admin, { "Saturday, to": "08:00" });
  await press(admin, "Save hours");
  await expect(admin.getByRole("alert")).toHaveText("The end must be after the start");
  await fill(admin, { "Saturday, to": "09:30" });
  await press(admin, "Add hours on Saturday");
  await press(admin, "Save hours");
  await expect(toast(admin, "Hours saved, with those that overlapped joined")).toBeVisible();
  await expect(admin.getByLabel("Saturday, to")).toHaveValue("17:00");
  const { items } = await (await request.get("/api/consultations/slots")).json();
  expect(items.some(({ startsAt }) => new Date(startsAt).getUTCDay() === 6)).toBe(true);
});
