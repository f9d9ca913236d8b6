import type { ReactNode } from "react";
import { paths } from "#contracts/paths.ts";
import { api, read } from "#web/lib/api.ts";
import { firm } from "#web/lib/site.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { MailedLinkPage } from "#web/ui/mailed-link-page.tsx";

export function Component(): ReactNode {
  return (
    <MailedLinkPage
      title="Unsubscribe from our newsletter"
      intro="This stops the newsletter only. We will still answer anything that you ask us."
      button="Unsubscribe"
      busyLabel="Unsubscribing..."
      act={(token) => read(api.newsletter.unsubscribe.$post({ query: { token } }))}
      done={{
        title: "You are unsubscribed",
        intro: "We will send you no more issues.",
        next: <ButtonLink to={paths.home}>Return to Home</ButtonLink>,
      }}
      otherwise={
        <p className="text-sm text-muted">
          If this keeps failing, write to{" "}
          <a href={`mailto:${firm().privacyEmail}`} className="link">
            {firm().privacyEmail}
          </a>
          .
        </p>
      }
    />
  );
}
