import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { TOTP } from "otpauth";

export { expect };

export const unique = (name = "person") => `${name}-${randomUUID().slice(0, 8)}`;
export const newEmail = (name) => `${unique(name)}@example.com`;

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  baseURL: ({}, use) => use(process.env.TEST_SITE),

  /** Any console error, policy violation or request to another site fails the test, unless it is allowed. */
  watch: async ({ baseURL }, use) => {
    const problems = [];
    const allowed = [];
    const watch = (context) => {
      context.on(
        "console",
        (message) =>
          message.type() === "error" && problems.push(`${message.text()} (${message.location().url})`),
      );
      context.on("weberror", (error) => problems.push(String(error.error())));
      context.on("request", (request) => {
        const { hostname, protocol } = new URL(request.url());
        if (protocol.startsWith("http") && hostname !== new URL(baseURL).hostname)
          problems.push(`Third party: ${request.url()}`);
      });
    };
    await use(Object.assign(watch, { allow: (...patterns) => allowed.push(...patterns) }));
    expect(problems.filter((problem) => !allowed.some((pattern) => pattern.test(problem)))).toEqual([]);
  },

  context: async ({ context, watch }, use) => {
    watch(context);
    await use(context);
  },

  /** Another person at another browser. */
  newPerson: async ({ browser, baseURL, watch }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      watch(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  /** The owner, signed in, in Los Angeles. */
  admin: async ({ newPerson }, use) => {
    const page = await newPerson({ timezoneId: "America/Los_Angeles", javaScriptEnabled: true });
    const session = { name: "__Host-session", value: process.env.TEST_OWNER_SESSION };
    await page
      .context()
      .addCookies([{ ...session, domain: "localhost", path: "/", secure: true, httpOnly: true }]);
    await use(page);
  },
});

/** Opens a page and waits until the app has taken it over, which is when it asks who is signed in. */
export async function open(page, path) {
  await Promise.all([page.waitForResponse("**/api/auth/session"), page.goto(path)]);
  await page.waitForFunction(() =>
    [...document.querySelectorAll("form, main button")].every((element) =>
      Object.keys(element).some((key) => key.startsWith("__reactProps")),
    ),
  );
}

/**
 * For a route that ends before its test does. When a page's last route ends, Playwright stops intercepting,
 * and requests that are then under way can hang for good. So one that matches nothing stays.
 */
export async function intercept(page, url, handler, options) {
  await page.route("http://nothing.invalid/", (route) => route.abort());
  await page.route(url, handler, options);
}

export const toast = (page, text) => page.locator("[data-toasts] li").filter({ hasText: text });

export async function fill(scope, fields) {
  for (const [label, value] of Object.entries(fields))
    await scope.getByLabel(label, { exact: true }).fill(value);
}

/** A field's text, whether it is an input or the rich editor. */
export const expectText = (field, text) =>
  expect.poll(() => field.evaluate((element) => element.value ?? element.textContent)).toBe(text);

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** The newest mail to an address whose subject matches, once it has arrived. */
export async function mailTo(page, address, subject = /./) {
  let found;
  await expect(async () => {
    const { items } = await (await page.request.get(`/api/dev/mail?q=${encodeURIComponent(address)}`)).json();
    found = items.find((mail) => mail.to === address && subject.test(mail.subject));
    expect(found).toBeDefined();
  }).toPass({ intervals: [250], timeout: 30_000 });
  return { ...found, link: /https?:\/\/\S+token=\S+/.exec(found.text)?.[0] };
}

// It is sent to the page for each check, and the default is the unminified file.
const axeSource = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

export async function expectAccessible(page) {
  // The app begins fades as it starts, such as the header's on a page that was reloaded halfway down.
  await page.locator("html[data-started]").waitFor({ state: "attached" });
  // Contrast is wrong in the middle of a fade. This polls, because Chromium may never settle `finished`
  // for an animation in a part that `content-visibility` skips.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(({ effect, playState }) => playState !== "running" || effect.getTiming().duration >= 800),
  );
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  // Every rule still runs. Describing each node that passes would take longer than checking it.
  const axe = new AxeBuilder({ page, axeSource }).options({ resultTypes: ["violations"] });
  const { violations } = await axe.withTags(tags).setLegacyMode().analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    page.url(),
  ).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    page.url(),
  ).toBeLessThanOrEqual(0);
}

/** From the account page. Answers the app. */
export async function enrol(page, password) {
  await press(page, "Set up");
  await fill(page, { "Current password": password });
  await press(page, "Continue");
  const dialog = page.getByRole("dialog", { name: "Scan this with your app" });
  await expect(dialog.getByRole("img", { name: "QR code" })).toBeVisible();
  const app = new TOTP({ secret: (await dialog.locator("code").innerText()).replaceAll(" ", "") });
  await expectAccessible(page);
  await fill(dialog, { Code: app.generate() });
  await press(dialog, "Turn on");
  await expect(page.getByText("Recovery codes left: 10")).toBeVisible();
  return app;
}
