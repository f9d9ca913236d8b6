// The blocks that ask the reader to get in touch.
import { Clock, Mail, MapPin, Phone } from "lucide-react";
import type { ReactNode } from "react";
import type { BlockOf } from "#contracts/blocks.ts";
import { inOneLine } from "#contracts/firm-wording.ts";
import { firm } from "#web/lib/site.ts";
import { Banner } from "#web/ui/call-to-action.tsx";
import { EmailLink, PhoneLink } from "#web/ui/contact-links.tsx";
import { CheckList } from "#web/ui/lists.tsx";
import { Reveal } from "#web/ui/reveal.tsx";
import { BlockHeading, Buttons } from "./parts.tsx";

export function CallToActionView({ block }: { block: BlockOf<"call-to-action"> }): ReactNode {
  return (
    <Banner eyebrow={block.eyebrow} title={block.title ?? "Talk to us"} description={block.intro}>
      <Buttons buttons={block.buttons} className="max-sm:px-3" />
    </Banner>
  );
}

function Ways(): ReactNode {
  const { email, phone, offices, hours } = firm();
  const call = (number: string): ReactNode => (
    <PhoneLink number={number} className="w-fit hover:text-accent" />
  );
  const ways = [
    { icon: Mail, label: "Write", value: <EmailLink address={email} className="hover:text-accent" /> },
    { icon: Phone, label: "Call", value: call(phone) },
    ...offices.map((office) => ({
      icon: MapPin,
      label: office.name ?? "Visit",
      value: (
        <>
          {inOneLine(office.address)} {office.phone && call(office.phone)}
        </>
      ),
    })),
    ...(hours ? [{ icon: Clock, label: "Hours", value: hours }] : []),
  ];
  return (
    <ul className="mt-10 grid grid-cols-1 gap-6">
      {ways.map(({ icon: Icon, label, value }, index) => (
        <Reveal as="li" key={index} index={index % 4} className="flex items-center gap-4">
          <span className="icon-tile">
            <Icon size={20} />
          </span>
          <p className="grid min-w-0 font-medium whitespace-pre-line wrap-anywhere">
            <span className="text-sm font-normal text-muted">{label}</span>
            {value}
          </p>
        </Reveal>
      ))}
    </ul>
  );
}

export function BesideTheForm({ block }: { block: BlockOf<"form"> }): ReactNode {
  return (
    <>
      <BlockHeading block={{ ...block, title: block.title ?? "Send us a message" }} />
      {!block.hideDetails && <Ways />}
    </>
  );
}

export function BesideTheBooking({ block }: { block: BlockOf<"booking"> }): ReactNode {
  return (
    <>
      <BlockHeading block={{ ...block, title: block.title ?? "Book a consultation" }} />
      {block.points.length > 0 && (
        <Reveal className="mt-8">
          <CheckList items={block.points} />
        </Reveal>
      )}
      <p className="mt-10 border-t pt-6 text-small text-muted">
        Would you rather talk now? Call{" "}
        <span className="whitespace-nowrap">
          <PhoneLink number={firm().phone} />.
        </span>
      </p>
    </>
  );
}
