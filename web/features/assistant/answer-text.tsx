import MarkdownIt from "markdown-it";
import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { contactAddresses } from "#contracts/contact-links.ts";
import { firm } from "#web/lib/site.ts";
import { Prose } from "#web/ui/prose.tsx";

// Stricter than an article: a model can be talked into an image or a link that carries the chat elsewhere.
const parser = new MarkdownIt({ html: false }).disable([
  "image",
  "table",
  "heading",
  "lheading",
  "reference",
]);
parser.validateLink = (url) => contactAddresses(firm()).includes(url) || /^\/(?![/\\]|%5c|api\/)/i.test(url);

export default function AnswerText({ markdown }: { markdown: string }): ReactNode {
  const navigate = useNavigate();
  return (
    // biome-ignore lint/a11y: it only hears the clicks on the links inside it, which a keyboard makes too
    <div
      onClick={(event) => {
        const href = (event.target as Element).closest("a")?.getAttribute("href");
        if (!href?.startsWith("/") || event.metaKey || event.ctrlKey || event.shiftKey) return;
        event.preventDefault();
        void navigate(href);
      }}
    >
      <Prose html={parser.render(markdown)} className="text-small wrap-anywhere" />
    </div>
  );
}
