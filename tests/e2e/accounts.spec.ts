import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  enrol,
  expect,
  expectNoSidewaysScroll,
  fill,
  mailTo,
  newEmail,
  press,
  test,
  toast,
} from "../support/browser.ts";
import { owner, startSite } from "../support/start-site.ts";

const { password } = owner;
const heading = (page) => page.getByRole("heading", { level: 1 });
const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

test("a member confirms their address, moves to another, and resets a forgotten password", async ({
  page,
  watch,
}) => {
  watch.allow(/status of 400/);
  const [email, movedTo] = [newEmail(), newEmail()];
  await page.request.post("/api/auth/register", {
    data: { fullName: "Sample Member", email, password, confirmPassword: password },
  });
  await page.setViewportSize({ width: 360, height: 800 });
  await page.goto((await mailTo(page, email)).link);
  await press(page, "Confirm my address");
  await follow(page, "Go to your account");
  await expect(page.getByText("Confirmed", { exact: true })).toBeVisible();

  await press(page, "Change email");
  await fill(page, { "New email": movedTo, "Current password": password });
  await press(page, "Send the link");
  await expect(page.getByRole("region", { name: "Email address" })).toContainText(movedTo);
  await expectNoSidewaysScroll(page);
  await page.goto((await mailTo(page, movedTo)).link);
  await press(page, "Confirm my address");
  await expect(page.getByText(`${movedTo} is confirmed.`)).toBeVisible();

  await page.context().clearCookies();
  await page.goto("/auth");
  await follow(page, "Forgotten your password?");
  await expect(heading(page)).toHaveText("Forgotten password");
  await fill(page, { Email: movedTo });
  await press(page, "Send the link");
  const { link } = await mailTo(page, movedTo, /Reset/);
  await page.goto(link);
  await fill(page, { "New password": "another" });
  await press(page, "Set the password");
  await expect(heading(page)).toHaveText("Account");
  await page.goto(link);
  await expect(page.getByRole("alert")).toContainText("This link has been used");
});

test.describe("on a site that requires a second factor", () => {
  test.describe.configure({ mode: "serial", timeout: 180_000 });
  let site;
  let place;
  test.beforeAll(async () => {
    test.setTimeout(300_000);
    const STATE_DIR = mkdtempSync(join(tmpdir(), "site-"));
    // The shared site's address as SITE_URL, so that its build is reused.
    place = { STATE_DIR, SITE_URL: process.env.TEST_SITE };
    site = await startSite({ ...place, REQUIRE_STAFF_MFA: "true", SETUP_TOKEN: "token" });
  });
  test.afterAll(async () => {
    await site.stop();
    rmSync(place.STATE_DIR, { recursive: true, force: true, maxRetries: 10 });
  });
  const pathOf = (link) => link.replace(place.SITE_URL, "");

  test("an owner invites a colleague, who enrols and signs in with a code", async ({ newPerson, watch }) => {
    watch.allow(/status of 401/);
    const [admin, colleague] = [
      await newPerson({ baseURL: site.url }),
      await newPerson({ baseURL: site.url }),
    ];
    await admin.request.post("/api/auth/setup", { data: { ...owner, token: "token" } });
    await admin.goto("/admin/people");
    await expect(heading(admin)).toHaveText("Secure your account first");
    await follow(admin, "Go to your account");
    await enrol(admin, password);
    await follow(admin, "Go to the admin area");
    await follow(admin, "People");
    const email = newEmail();
    await press(admin, "Invite a colleague");
    await fill(admin, { Email: email });
    await press(admin, "Send the invitation");
    await expect(admin.getByRole("region", { name: "Invitations" })).toContainText(email);

    await colleague.goto(pathOf((await mailTo(colleague, email)).link));
    await fill(colleague, { "Full Name": "Sample Colleague", Password: password });
    await press(colleague, "Accept the invitation");
    await expect(colleague.getByText("The admin area opens once you set up two-step sign-in.")).toBeVisible();
    const app = await enrol(colleague, password);
    const [saved] = await Promise.all([colleague.waitForEvent("download"), press(colleague, "Download")]);
    expect(readFileSync(await saved.path(), "utf8").match(/^(\w{4}-){5}\w{4}$/gm)).toHaveLength(10);

    await colleague.context().clearCookies();
    await colleague.goto("/admin/people");
    await fill(colleague, { Email: email, Password: password });
    await press(colleague, "Login");
    await expect(colleague.getByLabel("Code")).toBeFocused();
    // The next code, since enrolling used this one.
    await fill(colleague, { Code: app.generate({ timestamp: Date.now() + 30_000 }) });
    await press(colleague, "Login");
    await expect(heading(colleague)).toHaveText("403: Owners only");
    await expect(colleague.getByRole("link", { name: /People|Audit log/ })).toHaveCount(0);
    await follow(colleague, "Enquiries");
    await expect(colleague.getByText("Total enquiries: 0")).toBeVisible();

    await admin.reload();
    await press(admin.getByRole("row", { name: email }), "Remove");
    await press(admin, "Remove the account");
    await expect(toast(admin, "Account removed")).toBeVisible();
    await colleague.reload();
    await expect(colleague).toHaveURL(/\/auth/);
    await follow(admin, "Audit log");
    await expect(admin.getByRole("row", { name: "Invitation accepted" })).toContainText("Sample Colleague");
  });

  test("recover-owner lets an owner back in who has lost both password and app", async ({ newPerson }) => {
    const recover = (email) =>
      spawnSync(process.execPath, ["scripts/recover-owner.ts", email], {
        env: { ...process.env, ...place },
        encoding: "utf8",
      });
    expect(recover("stranger@example.com")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(owner.email),
    });

    const page = await newPerson({ baseURL: site.url });
    await page.goto(pathOf(/http\S+/.exec(recover(owner.email).stdout)[0]));
    await fill(page, { "New password": "a password newly chosen" });
    await press(page, "Set the password");
    await expect(page.getByText("The admin area opens once you set up two-step sign-in.")).toBeVisible();
  });
});
