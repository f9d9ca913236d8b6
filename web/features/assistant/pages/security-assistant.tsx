import { BookOpen, LockKeyhole, Siren } from "lucide-react";
import type { ReactNode } from "react";
import { emergencyNumber } from "#contracts/firm-wording.ts";
import { Chat } from "#web/features/assistant/chat.tsx";
import type { PageHandle } from "#web/lib/page-meta.ts";
import { firm } from "#web/lib/site.ts";
import { PhoneLink } from "#web/ui/contact-links.tsx";
import { NeedsScripts } from "#web/ui/needs-scripts.tsx";

const title = "Security Assistant";
const intro = "Ask about a risk, a standard or a service, and get an answer that links to its sources.";

export const handle: PageHandle = { meta: { title, description: intro } };

const notes = () => [
  {
    icon: BookOpen,
    heading: "It shows its sources",
    text: "It works from the pages of this site. It is software, so it cannot quote a price or commit us to anything.",
  },
  {
    icon: LockKeyhole,
    heading: "The conversation is yours",
    text: `We keep it for ${firm().visitorChatDays} days, or until you delete it if you are signed in. A consultant sees it only if you attach it to a request. A question that finds nothing, or whose answer you mark as unhelpful, is listed for staff without who asked it.`,
  },
  {
    icon: Siren,
    heading: "In an incident, phone",
    text: (
      <>
        Nobody is watching this chat. Call{" "}
        <PhoneLink number={emergencyNumber(firm())} className="link whitespace-nowrap" />.
      </>
    ),
  },
];

export function Component(): ReactNode {
  return (
    <div className="hero on-dark">
      <div className="wrap grid grid-cols-1 gap-x-16 gap-y-8 pt-26 pb-16 sm:pt-32 lg:grid-cols-[1fr_1.6fr] lg:grid-rows-[auto_1fr] lg:pb-24">
        <div>
          <p className="eyebrow mb-5">Ask at any hour</p>
          <h1 className="text-title">{title}</h1>
          <p className="mt-5 text-lead text-muted">{intro}</p>
        </div>
        <div className="lg:row-span-2">
          <NeedsScripts>The assistant needs scripts, which are switched off in your browser.</NeedsScripts>
          <Chat />
        </div>
        <ul className="grid content-start gap-6 lg:border-t lg:pt-8">
          {notes().map((note) => (
            <li key={note.heading} className="flex gap-4">
              <note.icon size={20} className="mt-0.5 flex-none text-accent" />
              <div>
                <h2 className="font-semibold">{note.heading}</h2>
                <p className="mt-1 text-sm leading-relaxed text-muted">{note.text}</p>
              </div>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
