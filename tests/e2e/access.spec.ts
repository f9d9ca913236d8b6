import { expect, expectAccessible, fill, mailTo, newEmail, press, test, toast } from "../support/browser.ts";

const password = "nine kinds of biscuit";

/** Chromium's own, which answers at once as someone who gives their PIN would. */
async function authenticatorIn(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("WebAuthn.enable");
  const { authenticatorId } = await devtools.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  return { lose: () => devtools.send("WebAuthn.clearCredentials", { authenticatorId }) };
}

async function join(admin, page, role) {
  const email = newEmail(role);
  await admin.request.post("/api/admin/invitations", { data: { email, role } });
  await page.goto((await mailTo(page, email)).link);
  await fill(page, { "Full Name": "Sample Colleague", Password: password });
  await press(page, "Accept the invitation");
  await expect(page).toHaveURL("/admin");
  return email;
}

test("a passkey is added, signs in by autofill and by its button, is lost, replaced and removed", async ({
  admin,
  page,
  watch,
}) => {
  watch.allow(/status of 401/);
  const device = await authenticatorIn(page);
  const email = await join(admin, page, "staff");
  const passkeys = page.getByRole("region", { name: "Passkeys" });
  async function add(name, proof = {}) {
    await press(page, "Add a passkey");
    await fill(page, { "Current password": password, ...proof });
    await press(page, "Continue");
    await fill(page, { Name: name });
    await press(page, "Create the passkey");
    await expect(passkeys.getByText(name)).toBeVisible();
  }
  async function remove(name) {
    await press(page, `Remove ${name}`);
    await fill(page, { "Current password": password });
    await press(page, "Remove the passkey");
    await expect(passkeys.getByText(name, { exact: true })).toBeHidden();
  }
  async function returnSignedOut() {
    await page.request.post("/api/auth/logout");
    await page.goto("/auth?next=/account");
  }

  await page.goto("/account");
  await add("Work laptop");
  const codes = (await page.locator("main code").textContent()).split("\n");
  await expectAccessible(page);
  await mailTo(page, email, /passkey was added/);

  await returnSignedOut();
  await expect(page.getByText("by passkey")).toBeVisible();

  // As in a browser that has no autofill for passkeys.
  await page.addInitScript(() => {
    PublicKeyCredential.isConditionalMediationAvailable = async () => false;
  });
  await returnSignedOut();
  await expect(page.getByLabel("Email")).toHaveAttribute("autocomplete", "username webauthn");
  await press(page, "Use a passkey");
  await expect(passkeys).toContainText("Last used");

  await device.lose();
  for (const code of codes.slice(2))
    await page.request.post("/api/auth/login", { data: { email, password, code } });
  await returnSignedOut();
  await press(page, "Use a passkey");
  await expect(toast(page, "Login failed")).toBeVisible();
  await fill(page, { Email: email, Password: password });
  await press(page, "Login");
  await fill(page, { Code: codes[0] });
  await press(page, "Login");
  await expect(page.getByText("Save these recovery codes now.")).toBeVisible();
  const [another] = (await page.locator("main code").textContent()).split("\n");
  await add("New laptop", { "Recovery code": another });
  await remove("Work laptop");
  await remove("New laptop");
  await expect(page.getByText("Your password alone opens your account.")).toBeVisible();
});

test("an editor's admin area has no leads, and an owner ends their session", async ({
  admin,
  page,
  watch,
}) => {
  const email = await join(admin, page, "editor");
  const menu = page.getByRole("navigation", { name: "Admin" });
  await expect(menu.getByRole("tab")).toHaveText(["Content Management"]);
  await expect(menu).not.toContainText(/Inbox|Enquiries|Topic|Newsletter|People/);
  // A refused request would be an error in the console.
  for (const link of await menu.locator("a[href^='/admin']").all()) {
    await link.click();
    await expect(page.getByRole("heading", { level: 1 })).not.toContainText("403");
    await page.waitForLoadState("networkidle");
  }
  await page.goto("/admin/contacts");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("403: Staff only");

  watch.allow(/status of 401/);
  await admin.goto(`/admin/people?q=${email}`);
  await press(admin, "Sessions");
  await expect(admin.getByRole("dialog")).toContainText("on Linux");
  await press(admin, "End all");
  await expect(admin.getByText("They are signed in nowhere.")).toBeVisible();
  await menu.getByRole("link", { name: "Pages" }).click();
  await expect(page).toHaveURL(/\/auth/);
});

test("a mailed link's token leaves the address, and still works after a reload and Back", async ({
  page,
  request,
}) => {
  const email = newEmail();
  await request.post("/api/auth/register", {
    data: { fullName: "Sample Member", email, password, confirmPassword: password },
  });
  await request.post("/api/auth/forgot", { data: { email } });
  await page.goto((await mailTo(page, email, /Reset/)).link);
  await expect(page).toHaveURL("/reset-password");
  await page.getByRole("link", { name: "Skip to content" }).press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
  await page.reload();
  await page.goto("/robots.txt");
  await page.goBack();
  await fill(page, { "Full Name": "Sample Member", "New password": "password1" });
  await expect(page.getByText("This password is common")).toBeVisible();
  await press(page, "Set the password");
  await expect(page.getByText("Your password is easy to guess.")).toBeVisible();
});
