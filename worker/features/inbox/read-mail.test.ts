import { expect, test } from "vitest";
import { appleMail, bounceNotice, gmail, outlook, pdf, plain } from "../../../tests/support/mail-samples.ts";
import { foldHistory } from "./fold-history.ts";
import { readMail } from "./read-mail.ts";

const read = (raw, from = "visitor@example.org") => readMail(raw, from, "https://our-firm.example");

test.each([
  ["Gmail", gmail, "Re: Your test – dates", "Thursday suits us. Is £4,500 the whole price?"],
  [
    "Outlook",
    outlook,
    "AW: Prüfung",
    "Donnerstag paßt. Das Budget ist 5.000 €.\n\nGrüße\nTelefon: 030 23125 000",
  ],
  [
    "Apple Mail",
    appleMail,
    "Re: Your test",
    "Thursday is fine & the scope is here [https://example.org/scope].\n\nSent from my iPhone",
  ],
])("an answer from %s is its own words, with the history folded", async (_, write, subject, text) => {
  expect(await read(write())).toMatchObject({
    ...{ subject, text, automatic: null, sender: "visitor@example.org", senderName: "Sample Visitor" },
    folded: expect.stringContaining("Would Thursday suit?"),
  });
});

test("an attachment keeps its name and its bytes", async () => {
  expect((await read(outlook())).files).toEqual([
    { name: "Umfang für 2027.pdf", type: "application/pdf", content: pdf },
  ]);
});

test.each([
  ["answers between the quoted lines", "On 1 May 2026, A wrote:\n> When?\nThursday.\n> Where?\nHere."],
  ["a mail that is all history", "> Only this"],
  ["a form that was filled in", "Here you are.\n\nName: A\nPhone: 0123 4567\nCompany: B\nRole: C"],
])("%s stay in sight", (_, text) => expect(foldHistory(text)).toEqual({ text, history: "" }));

test.each([
  ["Here is the log:\n> denied", "Here is the log:"],
  ["Yes.\nOn 1 May 2026, A wrote:\n> When?\n\n-- \nB, of C Ltd", "Yes."],
  ["Oui.\n\nLe 1 mai 2026 à 09:02, A <a@example.com> a écrit :\n> Quand ?", "Oui."],
  ["好的\n\n在 2026年5月1日 09:02，A 写道：\n> 何时", "好的"],
  ["Yes.\n\n-----Original Message-----\nFrom: A\nSent: 1 May 2026\nTo: B\nSubject: C\n\nWhen?", "Yes."],
  ["Yes.\n\nFrom: A <a@example.com>\nDate: Friday, 1 May 2026\nTo: B\nSubject: C\n\nWhen?", "Yes."],
])("%j is folded after %j", (whole, text) => expect(foldHistory(whole).text).toBe(text));

test.each([
  ["Auto-Submitted: auto-replied", "reply"],
  ["Auto-Submitted: auto-generated", "reply"],
  ["X-Autoreply: yes", "reply"],
  ["Precedence: auto_reply", "reply"],
  ["Auto-Submitted: no", null],
])("%s marks it as %s", async (header, automatic) => {
  expect((await read(plain({ headers: [header] }))).automatic).toBe(automatic);
});

test("a delivery report is a bounce, and anything else with no sender is automatic", async () => {
  expect([(await read(bounceNotice(), "")).automatic, (await read(plain(), "")).automatic]).toEqual([
    "bounce",
    "reply",
  ]);
});

test("nothing is lost of a text that is too long to keep in a row", async () => {
  const whole = "A long line of a log.\n".repeat(20_000);
  const { text, folded, files } = await read(plain({ text: whole }));
  expect([text.length, text.length + folded.length < 200_001, files[0].content.length]).toEqual([
    20_000,
    true,
    whole.length,
  ]);
});

test("what could start a header, or turn a name round, is dropped", async () => {
  const subject = `=?utf-8?B?${Buffer.from("a\r\nBcc: b\u202e\0").toString("base64")}?=`;
  const mail = await read(plain({ subject, id: "own", headers: ["References: <ok@a> <not\tok@b> junk"] }));
  expect([mail.subject, mail.references]).toEqual(["a Bcc: b", ["<ok@a>", "<own@mail.example.org>"]]);
});

test("HTML keeps the sense of its tables, struck words and pasted images", async () => {
  const cells = (tag, ...texts) =>
    `<tr>${texts.map((text) => `<${tag}><p class=MsoNormal>${text}</p></${tag}>`).join("")}</tr>`;
  const text = `<table>${cells("th", "Host", "Count")}${cells("td", "web", "3")}</table><p><s>10k</s> 8k <img src="cid:1"></p>`;
  expect((await read(plain({ text, type: "text/html" }))).text).toBe(
    "Host | Count\nweb | 3\n\n[struck out: 10k] 8k [An attached image]",
  );
});

const signature = "Zk3_-".repeat(9).slice(0, 43);
const token = `0193a7c2-5b1e-7c3d-9f00-1a2b3c4d5e6f.2.${signature}`;
const link = `https://our-firm.example/proposal?token=${token}`;
const scanned = (url) => `https://scan.example/?url=${encodeURIComponent(url)}`;
const withDashes = (url) =>
  `https://scan.example/?u=${url.replace(/[^a-z\d./]/gi, (sign) => `-${sign.charCodeAt(0).toString(16).toUpperCase()}`).replaceAll("/", "_")}`;
const brokenEvery = (width, by, text = link) => text.match(new RegExp(`.{1,${width}}`, "g")).join(by);

test.each([
  ["as it was sent", link],
  ["that has no id", `https://our-firm.example/reset-password?token=${signature}`],
  ["in a link scanner's", `${scanned(link)}&data=1`],
  ["in two scanners'", scanned(scanned(link))],
  ["with its dots encoded", scanned(link).replace(".2.", "%2E2%2E")],
  ["in a scanner's that encodes with dashes", withDashes(link)],
  ["in one of each", withDashes(scanned(link))],
  ["in two that encode with dashes", withDashes(withDashes(link))],
  ["in one that encodes with stars", scanned(link).replaceAll("%", "*")],
  ["with its host in capitals", link.replace("firm", "FIRM")],
  ["in quoted-printable", brokenEvery(75, "=\r\n", link.replace("=", "=3D"))],
  ...[17, 33, 35, 36, 72].map((width) => [`wrapped at ${width}`, brokenEvery(width, "\r\n> ")]),
])("a quoted link of ours, %s, loses its token", async (_, quoted) => {
  const { text, folded } = await read(plain({ text: `Yes.\n\n> Open ${quoted}\n> Regards` }));
  const kept = `${text}\n${folded}`;
  expect(kept).toMatch(/=\[removed](&data=1)?\r?\n> Regards/);
  expect(kept).not.toContain("Zk3");
});

test("so does one in a subject, in HTML, and in a text that is kept as a file", async () => {
  expect((await read(plain({ subject: link }))).subject).toBe(link.replace(token, "[removed]"));
  const html = await read(plain({ type: "text/html", text: `<a href="${link}">Open</a>` }));
  expect(html.text).toBe("Open [https://our-firm.example/proposal?token=[removed]]");
  const { files } = await read(plain({ text: `${"A long line of a log.\n".repeat(20_000)}${link}` }));
  expect(new TextDecoder().decode(files[0].content)).toMatch(/proposal\?token=\[removed]\s*$/);
});

test.each([
  `https://their.example/share?token=${token}`,
  `See our-firm.example. Ours is token=${signature}`,
  `https://four-firm.example/share?token=${token}`,
  "https://our-firm.example/blog/session-token-theft-and-how-to-stop-it-in-microsoft-365-tenants",
])("%s is their own text, and stays", async (text) => {
  expect((await read(plain({ text }))).text).toBe(text);
});

test("a bounce notice is kept without its copy of our mail", async () => {
  const copy = `--report\r\nContent-Type: message/rfc822\r\n\r\n${plain({ text: link })}\r\n--report--`;
  const { files, undelivered } = await read(bounceNotice().replace("--report--", copy), "");
  expect([files.map(({ type }) => type), undelivered]).toEqual([
    ["message/delivery-status"],
    ["visitor@example.org"],
  ]);
});
