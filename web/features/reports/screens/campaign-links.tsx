import { type ReactNode, useId, useState } from "react";
import { campaignLink } from "#web/features/reports/campaign-link.ts";
import { useCampaignNames, usePublicPages } from "#web/features/reports/choices.ts";
import { TextField } from "#web/ui/fields.tsx";
import { useListAddress } from "#web/ui/list-address.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { QrCode } from "#web/ui/qr-code.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Secret } from "#web/ui/secret.tsx";

const suggestions = {
  source: ["linkedin", "google", "partner", "conference"],
  medium: ["social", "paid", "email", "print"],
};

export function Component(): ReactNode {
  const [place, change] = useListAddress();
  const id = useId();
  const [pages, campaigns] = [usePublicPages(), useCampaignNames()];
  const [typed, setTyped] = useState(() => ({
    page: "/",
    campaign: "",
    source: "",
    medium: "",
    content: "",
    ...Object.fromEntries(place),
  }));
  const { page, campaign, source, medium, content } = typed;
  const link = campaignLink(location.origin, page, { source, medium, campaign, content });
  const isWhole = link?.includes("utm_source=") && link.includes("utm_campaign=");
  const field = (name: "page" | "campaign" | "source" | "medium" | "content") => ({
    value: typed[name],
    list: `${id}-${name}`,
    maxLength: name === "page" ? 500 : 100,
    autoComplete: "off",
    onChange: ({ target }: { target: HTMLInputElement }) => setTyped({ ...typed, [name]: target.value }),
    onBlur: () => change({ [name]: typed[name] }),
  });
  const lists = { ...suggestions, campaign: campaigns };
  const target = link && new URL(link).pathname;
  return (
    <Screen
      title="Campaign links"
      description="Use one wherever you point people to the site. Reports then show what that campaign brought."
    >
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
        <Panel title="What it is for">
          <TextField
            label="Page"
            hint="Choose one, or paste its address."
            error={link ? undefined : "This must be a page of this site"}
            {...field("page")}
          />
          <TextField
            label="Campaign"
            hint="Such as spring-audit-offer. Use the same name in every place."
            {...field("campaign")}
          />
          <TextField label="Source" hint="Where the link will be, such as linkedin." {...field("source")} />
          <TextField label="Medium" optional {...field("medium")} />
          <TextField
            label="Which link"
            optional
            hint="To tell two in one place apart. It shows on the lead."
            {...field("content")}
          />
          <datalist id={`${id}-page`}>
            {[...(pages ?? [])].map(([path, title]) => (
              <option key={path} value={path}>
                {title}
              </option>
            ))}
          </datalist>
          {Object.entries(lists).map(([name, values]) => (
            <datalist key={name} id={`${id}-${name}`}>
              {values.map((value) => (
                <option key={value} value={value} />
              ))}
            </datalist>
          ))}
        </Panel>
        <Panel title="The link" description="Your own visits are not counted while you are signed in.">
          {link && isWhole ? (
            <>
              <Notice tone="warning">
                {target &&
                  pages &&
                  !pages.has(target) &&
                  `No public page is at ${target}. Unless it is a redirect, or will be published, this link leads nowhere.`}
              </Notice>
              <Secret value={link} />
              <QrCode text={link} label="The link, as a QR code" />
            </>
          ) : (
            <p className="text-sm text-muted">Give a page of this site, a campaign and a source.</p>
          )}
        </Panel>
      </div>
    </Screen>
  );
}
