import { hasAddedScript } from "../../scripts/deploy/live-site.ts";
import { expect, expectAccessible, open, test } from "../support/browser.ts";

test("the Services menu works by keyboard, and its page tells the consultation form where it came from", async ({
  page,
}) => {
  await open(page, "/founder");
  for (const _ of ["skip link", "logo", "Services"]) await page.keyboard.press("Tab");
  const services = page.getByRole("button", { name: "Services" });
  await expect(services).toBeFocused();
  await expect(services).toHaveAttribute("data-state", "closed");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("banner").getByRole("link", { name: /Red Teaming/ })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(services).toHaveAttribute("aria-expanded", "false");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");

  await expect(page).toHaveTitle(/^Penetration Testing \| /);
  await expect(page.getByRole("main")).toBeFocused();
  await page.getByRole("main").locator("a[href^='/consultation']").last().click();
  await expect(page.getByText("you are asking about Penetration Testing")).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a dropdown opens on a click that comes with no warning", async ({ page }) => {
  await open(page, "/");
  await page.getByRole("button", { name: "Resources" }).click();
  await expect(page.getByRole("banner").getByRole("link", { name: "All resources" })).toBeVisible();
});

test("the mobile menu lists the same entries, and closes on Escape or a choice", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await open(page, "/founder");
  const menu = page.getByRole("navigation", { name: "Mobile" });
  await page.getByRole("button", { name: "Menu" }).press("Enter");
  await menu.getByText("Services", { exact: true }).press("Enter");
  await expect(menu.getByRole("link", { name: "SOAR" })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(menu).toBeHidden();

  await page.getByRole("button", { name: "Menu" }).click();
  await menu.getByRole("link", { name: "Contact" }).click();
  await expect(menu).toBeHidden();
  await expect(page.getByRole("heading", { name: "Tell us what is on your mind" })).toBeInViewport();
});

test("the header turns opaque past 20 px, and sections fade in once, but never on the first screen", async ({
  page,
}) => {
  await open(page, "/");
  const header = page.getByRole("banner");
  await page.evaluate(() => scrollTo(0, 20));
  await expect(header).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await page.evaluate(() => scrollTo(0, 21));
  await expect(header).toHaveCSS("background-color", /^rgb\(/);

  const heading = page.locator("#contact [data-reveal]").first();
  await expect(heading).toHaveAttribute("data-reveal", "waiting");
  await expect(page.locator(".hero [data-reveal]")).toHaveCount(0);
  await heading.scrollIntoViewIfNeeded();
  await expect(heading).toHaveCSS("opacity", "1");
  await page.evaluate(() => scrollTo(0, 0));
  await expect(heading).toHaveAttribute("data-reveal", "shown");
});

for (const width of [360, 1440]) {
  test(`at ${width} px the landing page is within its byte budgets until the visitor acts`, async ({
    page,
  }) => {
    const requests = [];
    page.on("requestfinished", (request) => requests.push(request));
    await page.setViewportSize({ width, height: 800 });
    await open(page, "/");
    await page.waitForLoadState("networkidle");
    const bytes = async (chosen) =>
      (await Promise.all(chosen.map((request) => request.sizes()))).reduce(
        (sum, size) => sum + size.responseBodySize + size.responseHeadersSize,
        0,
      );
    const script = await bytes(requests.filter((request) => request.resourceType() === "script"));
    expect(script).toBeGreaterThan(50_000);
    expect(script).toBeLessThanOrEqual(120_000);
    expect(await bytes(requests)).toBeLessThanOrEqual(190_000);
  });
}

test("a deploy's check takes none of the landing page's scripts for one that the zone added", async ({
  request,
}) => {
  const html = await (await request.get("/")).text();
  expect([hasAddedScript(html), hasAddedScript(`${html}<script src="/cdn-cgi/other.js">`)]).toEqual([
    false,
    true,
  ]);
});

test("a link's code loads on hover or focus, but account and admin code does not", async ({ admin }) => {
  const scripts = [];
  admin.on(
    "response",
    (response) => response.request().resourceType() === "script" && scripts.push(response.text()),
  );
  await open(admin, "/");
  await Promise.all([
    admin.waitForResponse(/\/security-tools-.*\.js/),
    admin.getByRole("contentinfo").getByRole("link", { name: "Security Tools" }).hover(),
  ]);
  await Promise.all([
    admin.waitForResponse(/\/webinars-.*\.js/),
    admin.getByRole("contentinfo").getByRole("link", { name: "Webinars" }).focus(),
  ]);
  await admin.getByRole("button", { name: "Account" }).click();
  await admin.getByRole("menuitem", { name: "Admin" }).hover();
  await admin.waitForLoadState("networkidle");
  expect((await Promise.all(scripts)).join()).not.toMatch(/Export CSV|Staff only|Confirm Password/);
});

test("the services, learn more and founder pages have their cards", async ({ page }) => {
  await page.goto("/services");
  await expect(page.getByRole("link", { name: /^Learn More/ })).toHaveCount(19);
  await page.goto("/learn-more");
  await expect(page.getByRole("link", { name: /^Get Started/ })).toHaveCount(4);
  await page.goto("/founder");
  await expect(page.locator("section", { hasText: "Credentials" }).getByRole("listitem")).toHaveCount(11);
});
