import {
  expect,
  expectAccessible,
  expectText,
  fill,
  intercept,
  newEmail,
  press,
  test,
  toast,
  unique,
} from "../support/browser.ts";
import { png } from "../support/images.ts";

const send = async (page, method, path, data) =>
  (await page.request.fetch(`/api/admin${path}`, { method, data })).json();
const get = (page, path) => send(page, "GET", path);
const found = async (page, path, q) => (await get(page, `${path}?q=${q}`)).items;
const control = (page, label) =>
  page.getByLabel(label, { exact: true }).and(page.locator(".control, .writing-box [id]"));

/** The server gets each write, and the page none of the answers. */
async function losingTheAnswer(page, act) {
  await intercept(page, "**/api/admin/**", async (route) => {
    if (route.request().method() === "GET") return route.continue();
    await route.fetch();
    await route.abort();
  });
  await act();
  await expect(toast(page, "Not confirmed")).toContainText("cannot tell whether this went through");
  await page.unroute("**/api/admin/**");
}

const article = (status) => ({ type: "article", title: unique("Scratch"), content: "First words.", status });
const webinar = (startsAt) => ({
  ...{ title: unique("Scratch"), description: "First words.", presenter: "Sample Presenter" },
  ...{ startsAt, minutes: 30, published: false },
});
const invoice = () => ({
  ...{ number: unique("INV"), email: newEmail(), amountMinor: 100 },
  ...{ currency: "GBP", dueOn: "2999-01-01" },
});
const addLead = (page, email = newEmail()) =>
  send(page, "POST", "/leads", { name: "Sample Caller", email, message: "Phoned." });

function byPut(page, path) {
  const stored = () => get(page, path);
  return { stored, colleague: async (fields) => send(page, "PUT", path, { ...(await stored()), ...fields }) };
}

function byPatch(page, path) {
  const colleague = (fields) => send(page, "PATCH", path, fields);
  return { sendsChanges: true, stored: () => get(page, path), colleague };
}

async function addEngagement(page) {
  const company = await send(page, "POST", "/companies", { name: unique("Scratch") });
  return send(page, "POST", "/engagements", { title: "Scratch test", companyId: company.id });
}

/**
 * For each editor: where it is, the field that we type in and four things to type,
 * and what a colleague changes in another field.
 */
const words = ["Second words.", "Third words.", "Fourth words.", "Fifth words."];
const days = ["2999-01-01", "2999-01-02", "2999-01-03", "2999-01-04"];
const editors = {
  async "a piece"(page) {
    const { id } = await send(page, "POST", "/content", article("draft"));
    return {
      ...{ screen: `/admin/content/${id}`, label: "Content", field: "content", button: "Save draft" },
      ...{ theirs: { author: "A Colleague" }, ...byPut(page, `/content/${id}`) },
    };
  },
  async "a live piece's draft"(page) {
    const { id } = await send(page, "POST", "/content", article("published"));
    const stored = async () => (await get(page, `/content/${id}`)).draft ?? {};
    return {
      ...{ screen: `/admin/content/${id}`, label: "Content", field: "content", button: "Save draft" },
      ...{ theirs: { author: "A Colleague" }, stored },
      async colleague(fields) {
        const { draft, version } = await get(page, `/content/${id}`);
        await send(page, "PUT", `/content/${id}/draft`, { ...draft, version, ...fields });
      },
    };
  },
  async "a newsletter issue"(page) {
    const { id } = await send(page, "POST", "/newsletter/issues", { subject: unique(), content: "First." });
    return {
      ...{ screen: `/admin/newsletter/${id}`, label: "Content", field: "content", button: "Save draft" },
      ...{ theirs: { subject: "Their subject" }, ...byPut(page, `/newsletter/issues/${id}`) },
    };
  },
  async "a webinar"(page) {
    const { id } = await send(page, "POST", "/webinars", webinar("2999-01-01T09:00:00Z"));
    return {
      ...{ screen: `/admin/webinars/${id}`, opener: "Edit or move", button: "Save webinar" },
      ...{ label: "Description", field: "description" },
      ...{ theirs: { presenter: "A Colleague" }, ...byPut(page, `/webinars/${id}`) },
    };
  },
  async "a recording"(page) {
    const { id } = await send(page, "POST", "/webinars", webinar("2020-01-01T09:00:00Z"));
    await send(page, "PUT", `/webinars/${id}/recording`, { notes: "First words." });
    const stored = () => get(page, `/webinars/${id}`);
    return {
      ...{ screen: `/admin/webinars/${id}`, label: "Notes", field: "notes", button: "Save recording" },
      ...{ theirs: { recordingUrl: "https://video.example/1" }, stored },
      colleague: async (fields) =>
        send(page, "PUT", `/webinars/${id}/recording`, { ...(await stored()), ...fields }),
    };
  },
  async "an invoice"(page) {
    const fields = invoice();
    const { id } = await send(page, "POST", "/invoices", fields);
    return {
      ...{ screen: `/admin/invoices?q=${fields.number}`, opener: `Edit ${fields.number}` },
      ...{ label: "Description", field: "description", button: "Save invoice" },
      ...{ theirs: { status: "paid" }, sendsChanges: true },
      stored: async () => (await found(page, "/invoices", fields.number))[0],
      colleague: (fields) => send(page, "PATCH", `/invoices/${id}`, fields),
    };
  },
  async "an FAQ answer"(page) {
    const question = unique("Scratch");
    const { id } = await send(page, "POST", "/faqs", { question, answer: "First words.", path: "/services" });
    const stored = async () => (await found(page, "/faqs", question))[0];
    return {
      ...{ screen: "/admin/questions", opener: `Edit: ${question}`, button: "Save answer" },
      ...{ label: "Answer", field: "answer", theirs: { path: "/siem" }, stored },
      colleague: async (fields) => send(page, "PUT", `/faqs/${id}`, { ...(await stored()), ...fields }),
    };
  },
  async "a page"(page) {
    const { id } = await send(page, "POST", "/pages", {
      title: unique("Scratch"),
      blocks: [{ type: "form" }],
    });
    return {
      ...{ screen: `/admin/pages/${id}`, label: "Description", field: "description", button: "Save draft" },
      ...{ theirs: { blocks: [{ type: "booking" }] }, ...byPut(page, `/pages/${id}`) },
    };
  },
  async "a client's logo"(page) {
    const { id } = await send(page, "POST", "/site/proof", { kind: "logo", name: "Scratch client" });
    const stored = async () => (await get(page, "/site/proof")).items.find((record) => record.id === id);
    return {
      ...{
        screen: "/admin/proof",
        opener: "Edit: Scratch client",
        reopens: true,
        button: "Save client logo",
      },
      ...{
        label: "Position",
        field: "order",
        texts: [1, 2, 3, 4],
        theirs: { url: "https://example.org/" },
        stored,
      },
      colleague: async (fields) => send(page, "PUT", `/site/proof/${id}`, { ...(await stored()), ...fields }),
    };
  },
  // Other tests read this site, so only what they do not look at is changed.
  "the firm": (page) => ({
    ...{ screen: "/admin/firm", label: "Tagline", field: "tagline", button: "Save the details" },
    ...{ theirs: { governingLaw: "Scotland" }, ...byPut(page, "/site/firm") },
  }),
  async "a redirect"(page) {
    const from = `/${unique("scratch")}`;
    const { id } = await send(page, "POST", "/redirects", { from, to: "/services" });
    const stored = async () => (await found(page, "/redirects", from))[0];
    return {
      ...{ screen: `/admin/redirects?q=${from}`, opener: `Edit: ${from}`, button: "Save redirect" },
      ...{ label: "New address", field: "to", texts: ["/first", "/second", "/third", "/fourth"] },
      ...{ theirs: { from: `${from}-too` }, stored },
      colleague: async (fields) => send(page, "PUT", `/redirects/${id}`, { ...(await stored()), ...fields }),
    };
  },
  async "an image's details"(page) {
    const { id } = await send(page, "POST", "/media", Buffer.from(png()));
    return {
      ...{ screen: `/admin/media?open=${id}`, label: "Alt text", field: "alt", button: "Save" },
      ...{ theirs: { name: "Their name" }, ...byPatch(page, `/media/${id}`) },
    };
  },
  async "a contact's pipeline"(page) {
    const { contactId } = await addLead(page);
    return {
      ...{ screen: `/admin/contacts/${contactId}`, label: "Follow up on", field: "followUpOn" },
      ...{ button: "Save", texts: days },
      ...{ theirs: { stage: "proposal" }, ...byPatch(page, `/contacts/${contactId}`) },
    };
  },
  async "a deal"(page) {
    const { contactId } = await addLead(page);
    const { id } = await send(page, "POST", "/deals", { title: "Scratch deal", contactId, currency: "GBP" });
    return {
      ...{ screen: `/admin/deals/${id}`, opener: "Edit: Scratch deal", button: "Save deal" },
      ...{ label: "Expected on", field: "expectedOn", texts: days },
      ...{ theirs: { amountMinor: 250_000 }, ...byPatch(page, `/deals/${id}`) },
    };
  },
  async "an engagement"(page) {
    const { id } = await addEngagement(page);
    return {
      ...{ screen: `/admin/engagements/${id}`, opener: "Edit: Scratch test", button: "Save engagement" },
      ...{ label: "Scope", field: "scope" },
      ...{ theirs: { status: "active" }, ...byPatch(page, `/engagements/${id}`) },
    };
  },
  async "a finding"(page) {
    const at = `/engagements/${(await addEngagement(page)).id}`;
    const { id } = await send(page, "POST", `${at}/findings`, { title: "Scratch finding", severity: "low" });
    return {
      ...{ screen: `/admin${at}`, opener: "Edit: Scratch finding", button: "Save finding" },
      ...{ label: "Advice", field: "advice" },
      ...{ theirs: { asset: "app.example.com" }, ...byPut(page, `/findings/${id}`) },
    };
  },
  async "a proposal's template"(page) {
    const template = byPut(page, "/proposal-template?service=siem");
    const colleague = (fields) => template.colleague({ ...fields, service: "siem" });
    await colleague({});
    return {
      ...{ screen: "/admin/proposal-templates?service=siem", label: "Name of the tax", field: "taxName" },
      ...{ button: "Save template", theirs: { validDays: 21 }, ...template, colleague },
    };
  },
  async "a segment"(page) {
    const conditions = [{ field: "stage", not: false, value: "new" }];
    const { id } = await send(page, "POST", "/segments", {
      name: unique("Scratch"),
      match: "all",
      conditions,
    });
    return {
      ...{ screen: `/admin/segments/${id}`, label: "Name", field: "name", button: "Save segment" },
      ...{ theirs: { match: "any" }, ...byPut(page, `/segments/${id}`) },
    };
  },
  // Other tests book in these hours, so only what they cannot notice is changed.
  "the weekly hours": (page) => ({
    ...{ screen: "/admin/availability", label: "Days ahead that can be booked", field: "daysAhead" },
    ...{ button: "Save hours", texts: [46, 47, 48, 49] },
    ...{ theirs: { noticeHours: 23 }, ...byPut(page, "/availability") },
  }),
  // With no weekly hours, so that the firm's are still the ones offered.
  "a consultant's hours": (page) => ({
    ...{ screen: "/admin/my-calendar", label: "Days ahead that can be booked", field: "daysAhead" },
    ...{ button: "Save hours", texts: [51, 52, 53, 54] },
    ...{ theirs: { bufferMinutes: 15 }, ...byPut(page, "/me/availability") },
  }),
};

test.beforeEach(({ watch }) => watch.allow(/status of 409/, /ERR_FAILED/));

for (const [name, prepare] of Object.entries(editors)) {
  test(`${name}: two saves, a lost answer, a reload and a colleague's save lose nothing`, async ({
    admin,
  }) => {
    const editor = await prepare(admin);
    const { label, field, button, opener, theirs, stored, texts = words } = editor;
    const box = control(admin, label);
    const loading = new Set();
    admin.on("request", (request) => loading.add(request));
    for (const end of ["requestfinished", "requestfailed"])
      admin.on(end, (request) => loading.delete(request));
    async function type(text) {
      // A dialog that opens before its list has reloaded starts from the older text, and rightly asks which to keep.
      if (opener) await expect.poll(() => loading.size).toBe(0);
      if (opener) await press(admin, opener);
      await box.fill(String(text));
    }
    async function save(text) {
      const answer = admin.waitForResponse((response) => response.request().method() !== "GET");
      await press(admin, button);
      expect((await answer).status()).toBe(200);
      expect((await stored())[field]).toBe(text);
      if (opener) await expect(admin.getByRole("dialog")).toBeHidden();
      else await expect(admin.getByRole("button", { name: button, exact: true })).toBeEnabled();
      if (!opener) await expectText(box, String(text));
      await expect(admin.getByText(/Someone else|changed elsewhere/)).toHaveCount(0);
    }

    await admin.goto(editor.screen);
    for (const text of texts.slice(0, 2)) {
      await type(text);
      await save(text);
    }

    await type(texts[2]);
    await losingTheAnswer(admin, () => press(admin, button));
    await save(texts[2]);

    await type(texts[3]);
    await admin.reload();
    if (opener && !editor.reopens) await press(admin, opener);
    await expectText(box, String(texts[3]));
    await expect(admin.getByText("This is unsaved text that your browser kept.")).toBeVisible();

    await editor.colleague(theirs);
    if (!editor.sendsChanges) {
      await press(admin, button);
      await expect(admin.getByText("now holds those changes beside yours")).toBeVisible();
    }
    await save(texts[3]);
    expect(await stored()).toMatchObject(theirs);
  });
}

test("where both changed one field, the editor sees theirs and chooses", async ({ admin }) => {
  const piece = await send(admin, "POST", "/content", article("published"));
  const { stored, colleague } = byPut(admin, `/content/${piece.id}`);
  await admin.goto(`/admin/content/${piece.id}`);
  const content = control(admin, "Content");
  await content.fill("My careful words.");
  await colleague({ content: "Their words.", status: "draft" });
  await press(admin, "Publish changes");
  const clash = admin.getByRole("form", { name: "Editor" }).getByRole("alert");
  await expect(clash).toBeVisible();
  await admin.reload();
  await expect(clash).toContainText("Their version of: ContentTheir words.");
  await expectText(content, "My careful words.");
  await expectAccessible(admin);

  await press(admin, "Save mine over theirs");
  await expect(admin.getByRole("listitem").filter({ hasText: "Version 3" })).toContainText("Current");
  expect(await stored()).toMatchObject({ content: "My careful words.", status: "draft" });
  await press(admin.getByRole("listitem").filter({ hasText: "Version 2" }), "Restore");
  await press(admin.getByRole("dialog"), "Restore");
  await expectText(content, "Their words.");
});

test("a lost answer, a reload and a correction make one piece, and a rewritten form asks", async ({
  admin,
}) => {
  const title = unique("Scratch");
  const editor = admin.getByRole("form", { name: "Editor" });
  await admin.goto("/admin/content");
  await fill(editor, { Title: title, Content: "Frist words." });
  await losingTheAnswer(admin, () => press(editor, "Publish"));
  await admin.reload();
  await fill(editor, { Content: "First words." });
  await press(editor, "Publish");
  await expect(toast(admin, "Content published")).toBeVisible();
  const [piece, ...others] = await found(admin, "/content", title);
  expect(others).toEqual([]);
  expect((await get(admin, `/content/${piece.id}`)).content).toBe("First words.");

  await fill(editor, { Title: `${title} two`, Content: "Second words." });
  await losingTheAnswer(admin, () => press(editor, "Publish"));
  await fill(editor, { Title: `${title} three`, Content: "Third words." });
  await press(editor, "Publish");
  await press(editor, "Replace that one with this");
  await expect(editor.getByLabel("Title")).toHaveValue("");
  expect((await found(admin, "/content", title)).map((row) => row.title)).toEqual([`${title} three`, title]);
});

test("a day with no hour is an error, and a scheduled change leaves the page up", async ({ admin }) => {
  const { id, path } = await send(admin, "POST", "/content", article("published"));
  await admin.goto(`/admin/content/${id}`);
  await control(admin, "Content").fill("Later words.");
  await admin.getByText("Excerpt, category, address and schedule").click();
  const time = admin.getByLabel("Publication time");
  await time.fill("");
  await time.focus();
  await admin.keyboard.type("01012999");
  await press(admin, "Publish changes");
  await expect(admin.getByText("This needs both a real day and a time")).toBeVisible();

  await time.fill("2999-01-01T09:00");
  await press(admin, "Schedule changes");
  await expect(toast(admin, "Changes scheduled")).toBeVisible();
  expect(await (await admin.request.get(path)).text()).toContain("First words.");
  await admin.getByRole("link", { name: "Preview the saved draft" }).click();
  await expect(admin.getByRole("article")).toContainText("Later words.");
  await admin.goBack();
  await press(admin, "Discard the draft");
  await press(admin.getByRole("dialog"), "Discard");
  await expectText(control(admin, "Content"), "First words.");
});

test("a reply outlasts Back and a reload, goes once, and does not answer a lead that came meanwhile", async ({
  admin,
}) => {
  const email = newEmail();
  const { contactId } = await addLead(admin, email);
  await admin.goto("/admin/contacts");
  await admin.getByRole("searchbox").fill(email);
  await expect(admin.getByText("Total contacts: 1", { exact: true })).toBeVisible();
  await admin.locator(`a[href$="${contactId}"]`).first().click();
  await control(admin, "Message").fill("Thank you for calling.");
  await admin.goBack();
  await expect(admin.getByRole("searchbox")).toHaveValue(email);
  await admin.goForward();
  await admin.request.post("/api/enquiries", {
    data: { name: "Sample Caller", email, message: "One more question, please.", consent: true },
  });
  await admin.reload();
  await expect(control(admin, "Message")).toHaveValue("Thank you for calling.");
  await expect(admin.getByText("They have written again since you began")).toBeVisible();

  await losingTheAnswer(admin, () => press(admin, "Send reply"));
  await admin.getByRole("button", { name: "Send reply" }).dblclick();
  await expect(control(admin, "Message")).toHaveValue("");
  const { items } = await get(admin, `/contacts/${contactId}/timeline`);
  expect(JSON.stringify(items).match(/Thank you for calling/g)).toHaveLength(1);
  expect((await get(admin, `/contacts/${contactId}`)).unanswered).toBe(1);
});

test("a request that hangs gives up, and says what is known", async ({ admin }) => {
  await admin.clock.install();
  await admin.goto("/admin/newsletter/new");
  await fill(admin, { Subject: "Hanging" });
  await control(admin, "Content").fill("Words.");
  await intercept(admin, "**/newsletter/issues", () => undefined);
  await Promise.all([admin.waitForRequest("**/newsletter/issues"), press(admin, "Save draft")]);
  await admin.clock.fastForward(21_000);
  await expect(toast(admin, "Not confirmed")).toContainText("did not answer in time");
  await expectText(control(admin, "Content"), "Words.");
});

test("on a phone, a failure does not cover the button that it asks to press again", async ({ admin }) => {
  await admin.setViewportSize({ width: 360, height: 740 });
  await admin.goto("/admin/newsletter/new");
  await fill(admin, { Subject: unique("Phone") });
  await control(admin, "Content").fill("Words.");
  await losingTheAnswer(admin, () => press(admin, "Save draft"));
  const message = await toast(admin, "Not confirmed").boundingBox();
  const button = await admin.getByRole("button", { name: "Save draft" }).boundingBox();
  expect(message.y + message.height).toBeLessThan(button.y);
});
