// What Word and Google Docs put on the clipboard, cut down to a sample of each habit.

const wordItem = (
  list,
  level,
  marker,
  text,
) => `<p class=MsoListParagraphCxSpMiddle style='text-indent:-18.0pt;mso-list:
l${list} level${level} lfo1'><![if !supportLists]><span style='font-family:Symbol'><span style='mso-list:Ignore'>${marker}<span
style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;&nbsp; </span></span></span><![endif]>${text}<o:p></o:p></p>`;

const wordCell = (text, attributes = "") =>
  `<td ${attributes} width=301 valign=top style='border:solid windowtext 1.0pt'>${text
    .split("\n")
    .map((line) => `<p class=MsoNormal>${line}<o:p></o:p></p>`)
    .join("\n")}</td>`;

export const fromWord = `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head>
<meta name=Generator content="Microsoft Word 15"><link rel=File-List href="file:///C:/Temp/clip_filelist.xml">
<!--[if gte mso 9]><xml><w:WordDocument><w:View>Normal</w:View></w:WordDocument></xml><![endif]-->
<style><!-- p.MsoNormal {margin:0cm; font-size:11.0pt;} --></style></head>
<body lang=EN-GB style='tab-interval:36.0pt'><!--StartFragment-->
<h1><a name="_Toc1">Restore plan</a><o:p></o:p></h1>
<p class=MsoNormal>Test <b style='mso-bidi-font-weight:normal'>every </b>backup, <i>then</i> read
<a href="https://example.com/guide">the guide</a>.<o:p></o:p></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>
<h2>Steps<o:p></o:p></h2>
${wordItem(0, 1, "·", "Servers")}
${wordItem(0, 2, "o", "Mail")}
${wordItem(0, 1, "·", "Laptops")}
${wordItem(1, 1, "1.", "Isolate")}
${wordItem(1, 1, "2.", "Restore")}
<table class=MsoTableGrid border=1 style='border-collapse:collapse'>
<tr>${wordCell("<b>System</b>")}${wordCell("<b>Owner</b>")}</tr>
<tr>${wordCell("Mail\nFiles")}${wordCell("IT", "rowspan=2")}</tr>
<tr>${wordCell("Phones")}</tr>
<tr>${wordCell("All others", "colspan=2")}</tr></table>
<p class=MsoNormal><!--[if gte vml 1]><v:shape style='width:10pt'><v:imagedata src="file:///C:/Temp/a.png"/></v:shape><![endif]--><![if !vml]><img
width=100 src="file:///C:/Temp/clip_image002.png"><![endif]><o:p></o:p></p>
<!--EndFragment--></body></html>`;

const span = (text, style = "") =>
  `<span style="font-size:11pt;font-family:Arial,sans-serif;font-weight:400;font-style:normal;text-decoration:none;white-space:pre;white-space:pre-wrap;${style}">${text}</span>`;
const paragraph = (content) => `<p dir="ltr" style="line-height:1.38;margin-top:0pt;">${content}</p>`;
const docsItem = (text) =>
  `<li dir="ltr" style="list-style-type:disc;" aria-level="1">${paragraph(span(text))}</li>`;
const docsRow = (...cells) =>
  `<tr style="height:0pt">${cells.map((text) => `<td style="padding:5pt;">${paragraph(span(text))}</td>`).join("")}</tr>`;

export const fromDocs = [
  '<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1">',
  `<h2 dir="ltr" style="line-height:1.38;">${span("Restore plan")}</h2>`,
  paragraph(
    [
      span("Test "),
      span("every", "font-weight:700;"),
      span(" backup, "),
      span("then", "font-style:italic;"),
      span(" run "),
      span("verify", "font-family:'Courier New',monospace;"),
      span(" and read "),
      `<a href="https://example.com/guide" style="text-decoration:none;">${span("the guide", "text-decoration:underline;")}</a>`,
    ].join(""),
  ),
  "<br>",
  `<ul style="margin-top:0;">${docsItem("Servers")}<ul>${docsItem("Mail")}</ul>${docsItem("Laptops")}</ul>`,
  `<div dir="ltr" align="left"><table style="border:none;"><colgroup><col width="300"><col width="300"></colgroup>`,
  `<tbody>${docsRow("System", "Owner")}${docsRow("Mail", "IT")}</tbody></table></div>`,
  paragraph(
    span('<img src="https://docs.example/a" style="margin-left:0px;"><img src="data:image/png;base64,AAAA">'),
  ),
  '</b><br class="Apple-interchange-newline">',
].join("");
