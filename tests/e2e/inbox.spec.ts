import { deliverMail } from "../../scripts/bench/deliver-mail.ts";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  fill,
  mailTo,
  open,
  press,
  test,
  toast,
} from "../support/browser.ts";
import { owner, startSite } from "../support/start-site.ts";

test("an enquiry is answered, the lead answers and waits again, and a second reply joins the thread", async ({
  newPerson,
  watch,
}) => {
  test.setTimeout(180_000);
  watch.allow(/status of 409/);
  const site = await startSite({ SETUP_TOKEN: "token", REPLY_ADDRESS: "desk@reply.example.com" });
  try {
    const [staff, lead] = [await newPerson({ baseURL: site.url }), await newPerson({ baseURL: site.url })];
    await staff.request.post("/api/auth/setup", { data: { ...owner, token: "token" } });
    await staff.request.post("/api/admin/saved-replies", {
      data: { title: "Dates", text: "Dear {{firstName}}, would Thursday suit?" },
    });
    const email = "visitor@example.org";
    const timeline = staff.getByRole("region", { name: "Timeline" });
    async function openFromInbox(preview) {
      await staff.goto("/admin/inbox");
      await expect(staff.getByRole("tabpanel")).toContainText(preview);
      await staff.getByRole("link", { name: "Sample Visitor" }).click();
    }

    await open(lead, "/");
    await fill(lead, { Name: "Sample Visitor", Email: email, Message: "We need our web shop tested." });
    await lead.getByRole("checkbox").check();
    await press(lead, "Send Message");
    await mailTo(lead, email);

    await openFromInbox("web shop");
    await fill(staff, { Subject: "Your web shop" });
    await staff.getByLabel("Saved reply").selectOption("Dates");
    await press(staff, "Insert");
    await staff
      .locator("input[type=file]")
      .setInputFiles({ name: "Offer.txt", mimeType: "text/plain", buffer: Buffer.from("An offer") });
    await expect(staff.getByRole("button", { name: "Remove: Offer.txt" })).toBeVisible();
    await press(staff, "Send reply");
    const first = await mailTo(lead, email, /^Your web shop/);
    expect(first).toMatchObject({
      text: expect.stringContaining("Dear Sample, would"),
      files: [{ filename: "Offer.txt" }],
    });
    await expect(staff.getByText(/They are waiting/)).toBeHidden();

    await lead.goto("/dev/mail");
    await press(lead, "Read: Your web shop");
    await press(lead, "Answer");
    await fill(lead, { Message: "Thursday is <b>fine</b>." });
    await press(lead, "Send answer");
    await expect(toast(lead, "Answer sent")).toBeVisible();

    await openFromInbox("Thursday is <b>fine</b>.");
    await expect(staff.getByText("They are waiting for a reply.")).toBeVisible();
    await expect(timeline.getByText("> Dear Sample")).toBeHidden();
    await timeline.getByText("Quoted history").click();
    await expect(timeline.getByText("> Dear Sample")).toBeVisible();
    await expect(staff.getByLabel("Subject")).toHaveValue("Re: Your web shop");
    await fill(staff, { Message: "Until Thursday." });

    // The screen has not heard of this when Send is pressed.
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await staff.route("**/conversation", (route) => held.then(() => route.continue()));
    await deliverMail(site, { from: "colleague@example.org", to: first.replyTo, text: "Make it Friday." });
    await press(staff, "Send reply");
    await expect(toast(staff, "Read that on the timeline")).toBeVisible();
    release();
    await expect(timeline).toContainText("This is from another sender");
    await staff.reload();
    await expect(staff.getByLabel("Subject")).toHaveValue("Re: Your web shop");
    await expect(timeline).toContainText("Make it Friday.");
    await staff.setViewportSize({ width: 360, height: 800 });
    await expectNoSidewaysScroll(staff);
    await expectAccessible(staff);
    await press(staff, "this answers it too");
    await fill(staff, { Message: "Until Friday." });
    await press(staff, "Send reply");
    const { headers } = await mailTo(lead, email, /^Re: Your web shop/);
    expect(headers.References).toContain(first.headers.References);
    expect(headers["In-Reply-To"]).toContain("@example.com>");

    await deliverMail(site, {
      from: "stranger@example.org",
      to: "desk@reply.example.com",
      text: "Do you do audits?",
    });
    await staff.goto("/admin/inbox");
    await expect(staff.getByText("No one is waiting.")).toBeVisible();
    await staff.goto("/admin/unsorted");
    await staff.getByRole("button", { name: /^Read and sort/ }).click();
    await press(staff, "Make it a lead");
    await fill(staff, { Name: "Sample Stranger" });
    await press(staff, "Add lead");
    await expect(toast(staff, "Lead added")).toBeVisible();
    await staff.goto("/admin/inbox");
    await press(staff, "Snooze: Sample Stranger");
    await press(staff.getByRole("dialog"), "Snooze");
    await staff.getByRole("tab", { name: "Snoozed" }).click();
    await expect(staff.getByRole("tabpanel")).toContainText("Do you do audits?");
    await expectAccessible(staff);
    // Or they would go on asking a site that has stopped.
    await Promise.all([staff.close(), lead.close()]);
  } finally {
    await site.stop();
  }
});
