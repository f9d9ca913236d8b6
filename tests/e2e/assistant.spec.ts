import { brand } from "#content/brand.ts";
import {
  expect,
  expectAccessible,
  fill,
  intercept,
  newEmail,
  open,
  press,
  test,
  toast,
} from "../support/browser.ts";

// They share the site's one stand-in model.
test.describe.configure({ mode: "serial" });

const script = (body) =>
  fetch(`${process.env.TEST_STAND_INS}/model/site/script`, { method: "PUT", body: JSON.stringify(body) });
const log = (page) => page.getByRole("region", { name: "Conversation" });

async function ask(page, question) {
  await page.getByLabel("Your question").fill(question);
  await page.keyboard.press("Enter");
}

test("an answer streams, can be stopped and retried, stays safe, and survives a reload", async ({ page }) => {
  await script({ pieces: ["Still going. "], end: "endless" });
  await open(page, "/security-assistant");
  await press(page, "What does a penetration test involve?");
  await expect(log(page)).toContainText("Still going. Still going.");
  await expect(page.getByLabel("Your question")).toBeDisabled();
  await press(page, "Stop");
  await expect(log(page)).toContainText("Stopped before the end.");
  const model = async () => (await fetch(`${process.env.TEST_STAND_INS}/model/site/state`)).json();
  await expect.poll(async () => (await model()).open).toBe(0);

  const unsafe =
    "<img src=x onerror=alert(1)> ![a](https://elsewhere.example/a.png) [b](javascript:alert(1)) [c](//elsewhere.example)";
  await script({ pieces: ["A **careful** answer. See [our page](/penetration-testing). ", unsafe] });
  await press(page, "Retry");
  await expect(page.getByRole("status").filter({ hasText: "A careful answer." })).toHaveCount(1);
  await expect(log(page).locator(".prose")).toContainText("<img src=x onerror=alert(1)>");
  await expect(log(page).locator(".prose img")).toHaveCount(0);
  await expect(log(page).locator(".prose a")).toHaveText(["our page"]);
  await expectAccessible(page);

  await open(page, "/security-assistant");
  await expect(log(page).locator("strong")).toHaveText(["careful"]);
  await expect(log(page)).not.toContainText("Still going.");
  await press(page, "History");
  await page.getByRole("button", { name: /^Delete: What does/ }).click();
  await press(page, "Delete");
  await expect(page.getByText("No conversations found.")).toBeVisible();
});

test("first steps show even with the server out of reach, and the chat becomes a consultation request", async ({
  page,
  admin,
  watch,
}) => {
  watch.allow(/ERR_FAILED/);
  await script({ pieces: ["Phone us first."] });
  await open(page, "/security-assistant");
  await intercept(page, "**/api/assistant/messages", (route) => route.abort(), { times: 1 });
  await ask(page, "someone encrypted our file server");
  await expect(log(page)).toContainText("I'm sorry, I encountered an error. Please try again later.");
  await expect(log(page).getByRole("alert")).toContainText(brand.phone);
  await expect(log(page).getByRole("link", { name: "alert our on-call team" })).toHaveAttribute(
    "href",
    "/emergency",
  );
  await press(page, "Retry");
  await expect(log(page)).toContainText("Phone us first.");

  await page.getByRole("link", { name: "Discuss with a consultant" }).click();
  const agree = page.getByLabel("Your conversation with the assistant");
  await expect(agree).not.toBeChecked();
  await agree.check();
  const email = newEmail();
  await fill(page, {
    "Full Name": "Sample Visitor",
    "Email Address": email,
    "Tell us about your security needs": "See the chat.",
  });
  await press(page, "Schedule Consultation");
  await expect(toast(page, "Consultation Scheduled")).toBeVisible();

  await admin.goto("/admin/consultations");
  await admin
    .getByRole("row", { name: email })
    .getByRole("link", { name: /View details/ })
    .click();
  await admin.getByText("What they attached").click();
  await expect(admin.getByRole("dialog")).toContainText("Visitor: someone encrypted our file server");
});

test("a link in an answer offers the transcript, and a chat that was deleted elsewhere starts again", async ({
  page,
  watch,
}) => {
  watch.allow(/status of 404/);
  await script({ pieces: ["Please [book a call](/consultation)."] });
  await open(page, "/security-assistant");
  await ask(page, "Who is the founder?");
  await log(page).getByRole("link", { name: "book a call" }).click();
  await expect(page.getByLabel("Your conversation with the assistant")).not.toBeChecked();
  await page.goBack();

  const [{ id }] = (await (await page.request.get("/api/assistant/conversations")).json()).items;
  await page.request.delete(`/api/assistant/conversations/${id}`);
  await ask(page, "Where are you based?");
  await expect(log(page)).toContainText("The earlier conversation has been deleted");
  await expect(log(page).getByRole("link", { name: "book a call" })).toHaveCount(1);
  await expect(log(page)).not.toContainText("Who is the founder?");
});

test("staff answer an unhelpful question, and site search shows the answer", async ({ page, admin }) => {
  const question = "Do you keep alpacas?";
  await script({ pieces: ["I do not know."] });
  await open(page, "/security-assistant");
  await ask(page, question);
  await press(page, "Not helpful");
  await expect(log(page)).toContainText("Marked as unhelpful");

  await admin.goto("/admin/questions");
  await press(admin, `Answer: ${question}`);
  await fill(admin, { Answer: "Only the founder does." });
  await admin.getByLabel("Links to").selectOption("/founder");
  await press(admin, "Save answer");
  await expect(admin.getByRole("button", { name: `Edit: ${question}` })).toBeVisible();
  await expect(admin.getByRole("button", { name: `Answer: ${question}` })).toHaveCount(0);

  await press(page, "Search");
  await page.getByRole("searchbox").fill("alpaca");
  await expect(page.getByRole("link", { name: /Only the founder does/ })).toHaveAttribute("href", "/founder");
});

test("site search keeps what is typed while it loads, and Enter opens the best result at once", async ({
  page,
}) => {
  const loading = Promise.withResolvers();
  await open(page, "/");
  await intercept(page, "**/assets/search-dialog*", (route) => loading.promise.then(() => route.continue()));
  await press(page, "Search");
  await page.keyboard.type("privacy p");
  loading.resolve();
  await expect(page.getByRole("searchbox")).toBeFocused();
  await page.keyboard.type("olicy\n");
  await expect(page).toHaveURL(/\/privacy-policy$/);
});

test("Retry after a lost answer leaves one conversation with one question", async ({ page, watch }) => {
  watch.allow(/ERR_FAILED/);
  await script({ pieces: ["An answer."] });
  await open(page, "/security-assistant");
  await intercept(page, "**/api/assistant/messages", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await ask(page, "Who is the founder?");
  await press(page, "Retry");
  await expect(log(page)).toContainText("An answer.");
  const get = async (path) => (await page.request.get(`/api/assistant/conversations${path}`)).json();
  const { items } = await get("");
  expect(items).toHaveLength(1);
  expect((await get(`/${items[0].id}`)).exchanges).toHaveLength(1);
});
