import { TOTP } from "otpauth";
import { expect, fill, intercept, mailTo, newEmail, open, press, test, toast } from "../support/browser.ts";

const password = "a password of some length";
const heading = (page) => page.getByRole("heading", { level: 1 });

async function register(request, fullName = "Sample Member") {
  const email = newEmail();
  await request.post("/api/auth/register", {
    data: { fullName, email, password, confirmPassword: password },
  });
  return email;
}

const tokenTo = async (page, email) => new URL((await mailTo(page, email)).link).searchParams.get("token");

async function logIn(page, email) {
  await fill(page, { Email: email, Password: password });
  await press(page, "Login");
}

test("a page follows what another tab does to the session", async ({ page, context, admin, watch }) => {
  watch.allow(/status of 401/);
  const other = await register(context.request, "Second Person");
  const email = await register(context.request, "First Person");
  const number = `INV-${email.slice(7, 15)}`;
  await admin.request.post("/api/admin/invoices", {
    data: { number, email, amountMinor: 1000, currency: "GBP", dueOn: "2999-01-01" },
  });
  await page.goto("/dashboard?tab=payments");
  await expect(page.getByText("You have no invoices.")).toBeVisible();

  const tab = await context.newPage();
  await tab.goto((await mailTo(tab, email)).link);
  await press(tab, "Confirm my address");
  await expect(page.getByText(number)).toBeVisible();

  await tab.request.post("/api/auth/forgot", { data: { email: other } });
  await tab.goto((await mailTo(tab, other, /Reset/)).link);
  await expect(tab.getByText("deletes its conversations with the assistant")).toBeVisible();
  await fill(tab, { "New password": password });
  await press(tab, "Set the password");
  await expect(tab.getByText("Full name is required").first()).toBeVisible();
  await fill(tab, { "Full Name": "True Holder" });
  await press(tab, "Set the password");
  await expect(heading(page)).toHaveText("Welcome, True Holder");
  await expect(page.getByText("You have no invoices.")).toBeVisible();

  await page.goto("/account");
  await press(page, "Change password");
  await press(tab, "Account");
  await tab.getByRole("menuitem", { name: "Log Out" }).click();
  await expect(page).toHaveURL(/\/auth\?next=/);
  await expect(tab).toHaveURL("/");
});

test("a failure to learn who is signed in is shown as one, and deleting the account leads home", async ({
  page,
  watch,
}) => {
  watch.allow(/status of (500|401)/);
  await register(page.request);
  const error = { code: "internal", message: "Something went wrong on our side." };
  await intercept(page, "**/api/auth/session", (route) => route.fulfill({ status: 500, json: { error } }), {
    times: 1,
  });
  await page.goto("/account");
  await expect(page.getByRole("alert")).toContainText(error.message);
  await expect(page.getByRole("link", { name: "Sign in" })).toHaveCount(0);
  await press(page, "Try again");

  await press(page, "Delete my account");
  await fill(page, { "Current password": password });
  await press(page, "Delete for good");
  await expect(toast(page, "Your account has been deleted")).toBeVisible();
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
  await expect(page).toHaveURL("/");
});

for (const cookie of ["arrives", "is lost too"]) {
  test(`a lost answer to Turn on, whose cookie ${cookie}, leads to recovery codes`, async ({
    page,
    context,
    watch,
  }) => {
    watch.allow(/status of 401|ERR_FAILED/);
    const email = await register(page.request);
    await page.request.post("/api/auth/verify", { data: { token: await tokenTo(page, email) } });
    await intercept(page, "**/totp/confirm", async (route) => {
      const before = await context.cookies();
      await route.fetch();
      if (cookie !== "arrives") await context.addCookies(before);
      await route.abort();
    });
    await page.goto("/account");
    await press(page, "Set up");
    await fill(page, { "Current password": password });
    await press(page, "Continue");
    const app = new TOTP({
      secret: (await page.getByRole("dialog").locator("code").innerText()).replaceAll(" ", ""),
    });
    // A code works once, and the site takes one from a step ahead.
    let step = 0;
    const nextCode = () => ({ Code: app.generate({ timestamp: Date.now() + 30_000 * step++ }) });
    await fill(page, nextCode());
    await press(page, "Turn on");

    if (cookie !== "arrives") {
      await expect(toast(page, "your session has ended")).toBeVisible();
      await logIn(page, email);
      await fill(page, nextCode());
      await press(page, "Login");
    }
    await expect(page.getByText("its recovery codes did not reach this browser")).toBeVisible();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    if (cookie !== "arrives") return;
    await press(page, "New recovery codes");
    await fill(page, { "Current password": password, ...nextCode() });
    await press(page, "Make codes");
    await expect(page.getByText("Save these recovery codes now.")).toBeVisible();
    await expect(page.getByText("did not reach this browser")).toHaveCount(0);
  });
}

test("typed text outlasts an expired session, is not shown to a colleague, and goes at Log Out", async ({
  page,
  context,
  admin,
  watch,
}) => {
  watch.allow(/status of 401/);
  const [writer, colleague] = [newEmail(), newEmail()];
  for (const email of [colleague, writer]) {
    await admin.request.post("/api/admin/invitations", { data: { email, role: "staff" } });
    const data = { token: await tokenTo(page, email), fullName: "Sample Colleague", password };
    await page.request.post("/api/auth/invitation", { data });
  }
  const editor = "/admin/newsletter/new";
  const subject = page.getByLabel("Subject");
  async function signInAgain(email) {
    await context.clearCookies();
    await open(page, editor);
    await logIn(page, email);
  }
  await page.goto(editor);
  await subject.fill("Half a thought");
  await signInAgain(colleague);
  await expect(subject).toHaveValue("");
  await signInAgain(writer);
  await expect(subject).toHaveValue("Half a thought");

  await press(page, "Log Out");
  await expect(page).toHaveURL("/");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});
