import type { ReactNode } from "react";
import { useState } from "react";
import { paths } from "#contracts/paths.ts";
import { api, read } from "#web/lib/api.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { MailedLinkPage } from "#web/ui/mailed-link-page.tsx";

export function Component(): ReactNode {
  const [token, setToken] = useState<string>();
  return (
    <MailedLinkPage
      title="Confirm your subscription"
      intro="Press the button to agree to receive our newsletter by email."
      button="Confirm Subscription"
      busyLabel="Confirming..."
      act={async (token) =>
        setToken((await read(api.newsletter.confirm.$post({ json: { token } }))).preferencesToken)
      }
      done={{
        title: "You are subscribed",
        intro: "You will get our next issue. Each one has a link to unsubscribe.",
        next: (
          <>
            {token && (
              <ButtonLink to={paths.newsletter.preferences()} state={{ token }} variant="secondary">
                Choose your topics
              </ButtonLink>
            )}
            <ButtonLink to={paths.resources}>Browse our resources</ButtonLink>
          </>
        ),
      }}
      otherwise={<ButtonLink to={paths.newsletter.form}>Ask for a new link</ButtonLink>}
    />
  );
}
