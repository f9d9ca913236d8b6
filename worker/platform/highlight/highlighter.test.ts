import { expect, test } from "vitest";
import { limits } from "#contracts/limits.ts";
import { renderMarkdown } from "#contracts/markdown.ts";
import { highlighterFor } from "./highlighter.ts";

const fenced = (language, code) => `\`\`\`${language}\n${code}\n\`\`\`\n\n`;
const render = async (source) => renderMarkdown(source, { highlight: await highlighterFor(source) }).html;

test.each([
  ["sh bash zsh", 'echo "a"'],
  ["console shell", "$ ls"],
  ["powershell PowerShell ps1 pwsh", "Get-MgUser -All"],
  ["cmd bat batch", "echo off"],
  ["python py python3", "import os"],
  ["js javascript ts typescript", "const a = 1"],
  ["json jsonc yaml yml", '{"a": 1}'],
  ["sql tsql", "SELECT 1"],
  ["http", "GET / HTTP/1.1\nHost: a"],
  ["xml html", "<a b='c'/>"],
  ["ini toml env", "a=1"],
  ["c cpp c++ cs java go golang rust", "return 0;"],
  ["diff patch", "+a\n-b"],
  ["dockerfile docker", "FROM a"],
  ["nginx apache", "listen 443;"],
])("%s is highlighted with classes, and keeps every character", async (names, code) => {
  for (const name of names.split(" ")) {
    const html = await render(fenced(name, code));
    expect(html, name).toContain('<span class="hljs-');
    const bare = (html) => html.replace(/<\/?span( class="[\w -]+")?>/g, "").replaceAll("&#x27;", "'");
    expect(bare(html)).toBe(renderMarkdown(fenced(name, code)).html);
  }
});

test("markup in code stays text", async () => {
  expect(await render(fenced("html", "<script>alert(1)</script>"))).not.toContain("<script");
});

test.each(["", "text", "kusto", "constructor", '"><b>'])(
  "code in the language “%s” stays plain",
  async (name) => {
    const source = `${fenced(name, "let a = <b>")}${fenced("text", "")}`;
    expect(await render(source)).toBe(renderMarkdown(source).html);
  },
);

test("a block past its limit or with a very long word stays plain, and so do those past the page's limit", async () => {
  const block = (length) => fenced("python", "# a".padEnd(length - 1, " a"));
  const coloured = async (source) => (await render(source)).split("hljs-comment").length - 1;
  expect(await coloured(fenced("python", `# ${"9f".repeat(250)}`))).toBe(0);
  expect(await coloured(block(limits.highlightedBlock + 1) + block(10))).toBe(1);
  expect(await coloured(block(limits.highlightedBlock).repeat(9))).toBe(
    limits.highlightedPage / limits.highlightedBlock,
  );
});
