import { readFile } from "node:fs/promises";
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
  unique,
} from "../support/browser.ts";
import { readCalendar } from "../support/calendar.ts";

test.use({ timezoneId: "Pacific/Auckland" });

async function create(admin, fields) {
  const title = unique("Scratch");
  await admin.goto("/admin/webinars");
  await press(admin, "New webinar");
  await fill(admin, {
    Title: title,
    Description: `About ${title}.`,
    Presenter: "Sample Presenter",
    ...fields,
  });
  await press(admin, "Save webinar");
  await expect(admin.getByRole("heading", { name: title })).toBeVisible();
  return title;
}

test("a visitor adds a webinar to their calendar, is told of a move, and cancels by link", async ({
  page,
  admin,
}) => {
  const title = await create(admin, { Starts: "2099-01-14T12:00" });
  const email = newEmail();
  await open(page, "/webinars");
  await expect(page.getByRole("listitem").filter({ hasText: title })).toContainText(
    "January 15th, 2099 at 09:00 (Pacific/Auckland)",
  );
  await page.getByRole("button", { name: new RegExp(`Add to Calendar.*${title}`) }).click();
  const dialog = page.getByRole("dialog", { name: title });
  await press(dialog, "Register and Add to Calendar");
  await expect(dialog).toContainText("Job title is required");
  await expectAccessible(page);
  await fill(dialog, { "Full Name": "Sample Visitor", Email: email, Company: "Acme", "Job Title": "CISO" });
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    press(dialog, "Register and Add to Calendar"),
  ]);
  expect(readCalendar(await readFile(await file.path(), "utf8")).events).toMatchObject([
    { summary: title, start: "2099-01-14T20:00:00.000Z" },
  ]);
  await expect(toast(page, "Registration successful")).toBeVisible();
  await expect(dialog).toBeHidden();

  await press(admin, "Edit or move");
  await fill(admin, { Starts: "2099-01-15T12:00" });
  await admin.getByLabel("Join link").fill("https://meet.example.com/room");
  await press(admin, "Save webinar");
  await expect(admin.getByRole("row", { name: email })).toContainText("Registered");
  const update = await mailTo(page, email, /^Updated/);
  expect(update.text).toContain("https://meet.example.com/room");

  await page.goto(update.link);
  await expect(page.getByRole("main")).toContainText("January 16th, 2099 at 09:00");
  await press(page, "Cancel my registration");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Your registration is cancelled");
});

test("Watch Now counts one view, and the video host is contacted only after Play", async ({
  page,
  admin,
  watch,
}) => {
  const title = await create(admin, { Starts: "2020-01-14T12:00" });
  await fill(admin, { "Recording link": "https://youtu.be/abcDEF_-123", Notes: "## Three lessons" });
  await press(admin, "Attach recording");
  await expect(toast(admin, "Recording saved")).toBeVisible();

  watch.allow(/Third party: https:\/\/www\.youtube-nocookie\.com\/embed\/abcDEF_-123/);
  let loads = 0;
  await intercept(page, "https://www.youtube-nocookie.com/**", (route) => {
    loads++;
    return route.fulfill({ contentType: "text/html", body: "A stand-in player" });
  });
  await open(page, "/webinars");
  await page.getByRole("link", { name: new RegExp(`Watch Now.*${title}`) }).click();
  await expect(page.getByRole("heading", { name: "Three lessons" })).toBeVisible();
  expect(loads).toBe(0);
  await press(page, "Play the recording");
  await expect(page.frameLocator("iframe").getByText("A stand-in player")).toBeVisible();
  await page.getByRole("link", { name: "Back to Webinars" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: title })).toContainText("1 view");
});

test("a suggestion survives a failed send, and staff shortlist it", async ({ page, admin, watch }) => {
  watch.allow(/status of 500/, /did not answer \(error 500\)/);
  const topic = unique("Scratch");
  await open(page, "/webinars");
  await press(page, "Suggest a Topic");
  await fill(page.getByRole("dialog"), {
    "Full Name": "Sample Visitor",
    Email: newEmail(),
    "Topic Title": topic,
    Description: "What to ask a supplier before signing.",
  });
  await intercept(page, "**/api/topic-suggestions", (route) => route.fulfill({ status: 500 }), { times: 1 });
  await press(page, "Submit Suggestion");
  await expect(toast(page, "Submission failed")).toBeVisible();
  await press(page, "Submit Suggestion");
  await expect(toast(page, "Topic suggestion submitted")).toBeVisible();

  await admin.goto("/admin/topics");
  const row = admin.getByRole("row", { name: topic });
  await row.getByRole("button", { name: /Review/ }).click();
  await press(admin, "Shortlist");
  await expect(row).toContainText("Shortlisted");
});
