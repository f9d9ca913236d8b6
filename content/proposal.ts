import type { Template } from "#contracts/proposals.ts";

/** For a service with no template of its own, until staff save a general one. Have a lawyer read the terms. */
export const defaultTemplate: Template = {
  content: `## What you asked for

{{firm}} proposes this work to {{client}}: {{service}}.

## How we will work

1. We agree the scope, the dates and your contacts with you in writing.
2. We do the work, and tell you at once of anything that cannot wait.
3. You get our report and each finding through your account on our site, and we talk you through them.

## What we need from you

- A named contact who can be reached while we work.
- Access to what is in scope, and the consent of anyone else who owns or hosts it.`,
  lines: [{ description: "{{service}}, by the day", quantity: 1, unitMinor: 0 }],
  currency: "GBP",
  taxName: "VAT",
  taxPercent: 0,
  terms: `- Nothing is tested until the scope and the dates have been agreed in writing.
- Work beyond this proposal is quoted separately, before it is done.
- An invoice is due 30 days from its date.
- The [terms of service](/terms-of-service) of {{firm}} apply.`,
  validDays: 30,
};
