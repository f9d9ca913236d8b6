// Answers in the shapes that mail clients give them. All are made up, from the RFCs and the vendors' descriptions.

const crlf = (text) => text.trimStart().replaceAll("\n", "\r\n");
const base64 = (bytes) => Buffer.from(bytes).toString("base64").replace(/.{76}/g, "$&\n");

export const pdf = Uint8Array.from([0x25, 0x50, 0x44, 0x46, 0x00, 0xff, 0xfe, 0x0a]);

const head = ({
  from = "visitor@example.org",
  to = "desk@reply.test",
  id = crypto.randomUUID(),
  headers = [],
}) =>
  [
    `From: Sample Visitor <${from}>`,
    `To: ${to}`,
    `Message-ID: <${id}@mail.example.org>`,
    "Date: Tue, 29 Dec 2026 10:15:00 +0000",
    "MIME-Version: 1.0",
    ...headers,
  ].join("\n");

export const plain = ({
  subject = "Re: Your test",
  text = "Yes, please.",
  type = "text/plain; charset=utf-8",
  ...about
} = {}) =>
  crlf(`${head(about)}
Subject: ${subject}
Content-Type: ${type}
Content-Transfer-Encoding: base64

${base64(text)}
`);

export const gmail = (about = {}) =>
  crlf(`${head(about)}
Subject: =?UTF-8?Q?Re=3A_Your_test_=E2=80=93_dates?=
Content-Type: multipart/alternative; boundary="000000000000a1b2c3"

--000000000000a1b2c3
Content-Type: text/plain; charset="UTF-8"
Content-Transfer-Encoding: quoted-printable

Thursday suits us. Is =C2=A34,500 the whole price?

On Tue, Dec 29, 2026 at 9:02=E2=80=AFAM Sample Security Consultants <
hello@example.com> wrote:

> Would Thursday suit?
>
> --
> Sample Security Ltd
>

--000000000000a1b2c3
Content-Type: text/html; charset="UTF-8"

<div dir="ltr">Thursday suits us.</div><div class="gmail_quote"><blockquote class="gmail_quote">Would Thursday suit?</blockquote></div>
--000000000000a1b2c3--
`);

export const outlook = (about = {}) =>
  crlf(`${head(about)}
Subject: =?Windows-1252?Q?AW:_Pr=FCfung?=
Thread-Topic: =?Windows-1252?Q?Pr=FCfung?=
X-Auto-Response-Suppress: DR, OOF
Content-Type: multipart/mixed; boundary="_004_OUTER_"

--_004_OUTER_
Content-Type: text/plain; charset="Windows-1252"
Content-Transfer-Encoding: quoted-printable

Donnerstag pa=DFt. Das Budget ist 5.000 =80.

Gr=FC=DFe
Telefon: 030 23125 000

________________________________
Von: Sample Security <hello@example.com>
Gesendet: Dienstag, 29. Dezember 2026 09:02
An: Sample Visitor <visitor@example.org>
Betreff: Pr=FCfung

Would Thursday suit?

--_004_OUTER_
Content-Type: application/pdf; name="=?utf-8?B?${Buffer.from("Umfang für 2027.pdf").toString("base64")}?="
Content-Disposition: attachment; filename*=utf-8''Umfang%20f%C3%BCr%202027.pdf; size=8
Content-Transfer-Encoding: base64

${base64(pdf)}

--_004_OUTER_--
`);

/** An iPhone sends HTML alone. */
export const appleMail = (about = {}) =>
  crlf(`${head(about)}
Subject: Re: Your test
X-Mailer: iPhone Mail (23A341)
Content-Type: multipart/alternative; boundary=Apple-Mail-1F2E

--Apple-Mail-1F2E
Content-Type: text/html; charset=utf-8
Content-Transfer-Encoding: 7bit

<html><head><style>p { color: red }</style></head><body dir="auto">Thursday is fine &amp; the scope is <a href="https://example.org/scope">here</a>.<script>alert(1)</script><img src="https://example.org/pixel.gif"><br id="lineBreakAtBeginningOfSignature"><div dir="ltr">Sent from my iPhone</div><div dir="ltr"><br><blockquote type="cite">On 29 Dec 2026, at 09:02, Sample Security &lt;hello@example.com&gt; wrote:<br><br></blockquote></div><blockquote type="cite"><div dir="ltr"><p>Would Thursday suit?</p></div></blockquote></body></html>
--Apple-Mail-1F2E--
`);

export const bounceNotice = (about = {}) =>
  crlf(`${head({ ...about, from: "MAILER-DAEMON@mail.example.org" })}
Subject: Undelivered Mail Returned to Sender
Content-Type: multipart/report; report-type=delivery-status; boundary="report"

--report
Content-Type: text/plain

Your message could not be delivered.
--report
Content-Type: message/delivery-status

Reporting-MTA: dns; mail.example.org

Final-Recipient: rfc822; visitor@example.org
Action: failed
Status: 5.1.1
--report--
`);
