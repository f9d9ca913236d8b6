import type { ReactNode } from "react";
import { mailHref, telHref } from "#contracts/tel-href.ts";

export function EmailLink({
  address,
  className = "link",
}: {
  address: string;
  className?: string;
}): ReactNode {
  return (
    <a className={className} href={mailHref(address)}>
      {address}
    </a>
  );
}

/** A number as someone typed it. The server makes its link, and makes none of "call me". */
export function TypedPhone({ phone, phoneLink }: { phone: string; phoneLink: string | null }): ReactNode {
  return phoneLink ? (
    <a className="link" href={phoneLink}>
      {phone}
    </a>
  ) : (
    phone
  );
}

export function PhoneLink({ number, className = "link" }: { number: string; className?: string }): ReactNode {
  return (
    <a className={className} href={telHref(number)}>
      {number}
    </a>
  );
}
