import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  fill,
  intercept,
  newEmail,
  press,
  test,
  toast,
} from "../support/browser.ts";

test("a visitor registers, is refused the admin area, logs out and logs in again", async ({
  page,
  watch,
}) => {
  watch.allow(/status of 401/);
  const email = newEmail();
  await page.goto("/auth?next=//evil.example/");
  await page.getByRole("tab", { name: "Register" }).click();
  await fill(page, {
    "Full Name": "Sample Member",
    Email: email,
    Password: "secret",
    "Confirm Password": "secreT",
  });
  await press(page, "Create Account");
  await expect(page.getByRole("alert")).toHaveText("Passwords do not match");
  await fill(page, { "Confirm Password": "secret" });
  await press(page, "Create Account");
  await expect(toast(page, "Registration successful")).toContainText(
    "Your account has been created. You are now logged in",
  );
  await expect(page).toHaveURL("/");

  await page.goto("/auth");
  await expect(page).toHaveURL("/");
  await page.goto("/admin");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("403: Staff only");

  await page.getByRole("button", { name: "Account" }).press("Enter");
  await expect(page.getByRole("menuitem", { name: "Admin" })).toHaveCount(0);
  await page.getByRole("menuitem", { name: "Log Out" }).press("Enter");
  await expect(page).toHaveURL("/");

  await page.goto("/admin");
  await expect(page).toHaveURL(/\/auth/);
  await fill(page, { Email: email, Password: "not this" });
  await press(page, "Login");
  await expect(toast(page, "Login failed")).toContainText("The email or password is not correct.");
  await expect(page.getByLabel("Email")).toHaveValue(email);
  await expectAccessible(page);
});

test("a list that cannot load says so, and can be tried again", async ({ admin, watch }) => {
  watch.allow(/status of 500/);
  await intercept(admin, "**/api/admin/contacts*", (route) => route.fulfill({ status: 500 }));
  await admin.goto("/admin/contacts");
  await expect(toast(admin, "Error loading contacts")).toBeVisible();
  await admin.unrouteAll();
  await press(admin, "Try again");
  await expect(admin.getByText(/^Total contacts/)).toBeVisible();
});

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 360],
]) {
  test(`every admin screen is accessible and fits, in ${colorScheme} at ${width} px`, async ({ admin }) => {
    const long = "W".repeat(200);
    await admin.request.post("/api/enquiries", {
      data: { name: long, email: newEmail(), company: long, message: long, consent: true },
    });
    await admin.request.post("/api/consultations", {
      data: { name: long, email: newEmail(), company: long, message: long },
    });
    await admin.emulateMedia({ colorScheme });
    await admin.setViewportSize({ width, height: 800 });
    await admin.goto("/admin/contacts");
    await expect(admin.getByRole("tab", { name: "Contacts" })).toBeVisible();
    const screens = await admin
      .locator("nav[aria-label=Admin] a")
      .evaluateAll((links) => links.map((link) => link.pathname));
    expect(screens.length).toBeGreaterThan(4);
    for (const path of screens) {
      await admin.goto(path);
      await expect(admin.getByRole("heading", { level: 1 })).toBeVisible();
      await expect(admin.getByText("Loading...")).toHaveCount(0);
      await expectNoSidewaysScroll(admin);
      await expectAccessible(admin);
    }
  });
}
