import { useQuery, useQueryClient } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { useRevalidator } from "react-router-dom";
import { type Period, periodNames, periods, periodsSchema, revisedFirmSchema } from "#contracts/firm.ts";
import { useCan } from "#web/features/accounts/require-permission.tsx";
import { AccentFields } from "#web/features/site/accent-fields.tsx";
import { type Bound, Fields } from "#web/features/site/fields/fields.tsx";
import { field, optional } from "#web/features/site/fields/spec.ts";
import { useBound } from "#web/features/site/fields/use-bound.ts";
import { newsOfNames } from "#web/features/site/news-of-names.ts";
import { RecordFooter } from "#web/features/site/record-footer.tsx";
import { api, read } from "#web/lib/api.ts";
import { refreshSite } from "#web/lib/site.ts";
import { toast } from "#web/lib/toast.tsx";
import { useAction } from "#web/lib/use-action.ts";
import { useSaveForm } from "#web/lib/use-save-form.ts";
import { Checkbox } from "#web/ui/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";

const route = api.admin.site.firm;
type StoredFirm = InferResponseType<typeof route.$get>;

const identity = [
  field.text("name", "Name", { hint: "In titles, mail and PDFs." }),
  field.text("shortName", "Short name", { hint: "Beside the logo." }),
  field.text("tagline", "Tagline", { hint: "On share images.", wide: true }),
  field.long("blurb", "Introduction", { hint: "One sentence, for the home page and the footer." }),
];

const logo = [
  field.image("logo", "Logo", {
    hint: "One with a clear background looks best. The site's icons are made from it.",
  }),
  field.choice("logoLayout", "In the header, show", {
    "with-name": "The logo and, unless it is wide, the short name",
    alone: "The logo alone",
    "name-only": "The short name alone",
  }),
  field.flag("logoOnWhite", "Put the logo on white, as a dark one needs", {
    when: ({ logo }) => Boolean(logo),
  }),
];

function LogoOnHeader({ values: { logo, logoOnWhite } }: Bound): ReactNode {
  if (typeof logo !== "string" || !logo) return null;
  return (
    <p className="on-dark flex items-center justify-between gap-4 rounded-xl bg-page px-5 py-4 text-sm text-muted">
      <img
        src={logo}
        alt=""
        className={`h-8 max-w-44 min-w-0 object-contain ${logoOnWhite ? "rounded-md bg-[#fff] p-1" : ""}`}
      />
      As it stands in the header
    </p>
  );
}

const contact = [
  field.text("phone", "Phone", { hint: "With its country code, such as +44." }),
  field.text("emergencyPhone", "Emergency phone", {
    ...optional,
    hint: "Answered at any hour. Left empty, it is the number above.",
  }),
  field.text("email", "Email", {
    hint: "Shown on the site. The sender of its mail, and the inbox that hears of new leads, are set at the deploy: Status shows both.",
  }),
  field.text("privacyEmail", "Email for privacy requests"),
  field.text("securityEmail", "Email for security reports"),
  field.text("timeZone", "Time zone", {
    suggestions: Intl.supportedValuesOf("timeZone"),
    hint: "The firm's bookable hours are in this zone.",
  }),
  field.long("hours", "Opening hours", {
    ...optional,
    hint: "In your own words. Bookable times are set under Availability.",
  }),
  field.list(
    "offices",
    "Offices",
    {
      noun: "office",
      most: 12,
      fields: [
        field.long("address", "Address"),
        field.text("name", "Office name", optional),
        field.text("phone", "Office phone", optional),
      ],
    },
    { hint: "The first is the postal address, on mail and in the legal pages." },
  ),
  field.list("social", "Social links", {
    noun: "social link",
    most: 12,
    fields: [field.text("network", "Network"), field.text("url", "Link")],
  }),
];

const legal = [
  field.text("legalName", "Legal name"),
  field.text("registration", "Registration", {
    ...optional,
    hint: "Such as a company or VAT number, for the footer and mail.",
  }),
  field.text("governingLaw", "Governing law", { hint: "It follows “the law of”." }),
  field.text("supervisoryAuthority", "Supervisory authority", { hint: "It follows “You may complain to”." }),
  field.number("heldSpamDays", "Days to keep suspected spam", { hint: "And unsorted mail." }),
  field.number("visitorChatDays", "Days to keep visitors' conversations"),
  field.number("mailBodyDays", "Days to keep the text of automatic mail"),
  field.number("idleLeadMonths", "Months to keep idle leads"),
  field.flag(
    "countVisits",
    "Count visits, as totals with no cookie. The privacy and cookie policies follow this",
  ),
];

function Losses({
  stored,
  values,
  onChange,
  errorAt,
}: Bound & { stored: Record<Period, number> }): ReactNode {
  const json = periodsSchema.safeParse(values).data;
  const shorter = json !== undefined && periodNames.some((period) => json[period] < stored[period]);
  const { data } = useQuery({
    queryKey: ["losses", json],
    queryFn: () => json && read(route.losses.$post({ json })),
    enabled: shorter,
  });
  const error = errorAt("confirmDeletion");
  const losses = data?.losses.filter(({ count }) => count > 0) ?? [];
  if (!shorter || !(data || error)) return null;
  if (losses.length === 0 && !error)
    return <Notice>Nothing is old enough for the shorter periods to delete it today.</Notice>;
  return (
    <Notice tone="warning">
      <p>Once you save, the shorter periods delete these for good:</p>
      <ul className="my-2 list-disc pl-5">
        {losses.map(({ period, count }) => (
          <li key={period}>
            {count.toLocaleString("en")} of the {periods[period]}
          </li>
        ))}
      </ul>
      <Checkbox
        error={error}
        checked={Boolean(values.confirmDeletion)}
        onChange={({ target }) => onChange({ confirmDeletion: target.checked })}
      >
        Delete them
      </Checkbox>
    </Notice>
  );
}

const formValues = ({ edited: _, legalChangedOn: __, ...firm }: StoredFirm) => ({
  ...firm,
  confirmDeletion: false,
});

function FirmForm({ firm }: { firm: StoredFirm }): ReactNode {
  const client = useQueryClient();
  const isOwner = useCan("legal:write");
  const { revalidate } = useRevalidator();
  async function adopt(saved: StoredFirm) {
    client.setQueryData(["firm"], saved);
    await refreshSite();
    // The router writes the tab's title, which has the firm's name in it.
    void revalidate();
    return formValues(saved);
  }
  const editor = useSaveForm({
    schema: revisedFirmSchema,
    stored: formValues(firm),
    keepAs: "firm",
    amends: true,
    failure: "The details were not saved",
    async save(json, { headers }) {
      const saved = await adopt(await read(route.$put({ json }, { headers })));
      toast({
        title: "Details saved",
        description: [
          "The site, its mail and the assistant now use them.",
          ...newsOfNames({ before: firm, sent: json, saved }, isOwner),
        ].join(" "),
      });
      return saved;
    },
  });
  const reset = useAction({
    async run(_: undefined, attempt) {
      const saved = await adopt(await read(route.$delete({ json: { version: firm.version } }, attempt)));
      editor.edits.settle(editor.form.getValues(), saved);
    },
    success: { title: "Back to the defaults" },
    failure: "The details were not reset",
  });
  const bound = useBound(editor);
  return (
    <form {...editor.formProps} aria-label="The firm" className="grid max-w-4xl grid-cols-1 gap-6">
      <Panel title="Identity">
        <Fields {...bound} specs={identity} />
      </Panel>
      <Panel title="Look">
        <Fields {...bound} specs={logo} />
        <LogoOnHeader {...bound} />
        <AccentFields {...bound} />
      </Panel>
      <Panel title="Contact">
        <Fields {...bound} specs={contact} />
      </Panel>
      <Panel
        title="Legal entity and retention"
        description="The legal pages state these, and the site deletes by the periods. Only an owner can change them."
      >
        <fieldset disabled={!isOwner} className="grid min-w-0 grid-cols-1 gap-4">
          {/* Agreeing to one count is not agreeing to the next. */}
          <Fields
            {...bound}
            specs={legal}
            onChange={(changes) => bound.onChange({ ...changes, confirmDeletion: false })}
          />
          <Losses {...bound} stored={firm} />
        </fieldset>
      </Panel>
      <RecordFooter
        editor={editor}
        noun="the details"
        onReset={firm.edited && isOwner ? () => reset.mutate(undefined) : undefined}
      />
    </form>
  );
}

export function Component(): ReactNode {
  const query = useQuery({ queryKey: ["firm"], queryFn: () => read(route.$get()) });
  return (
    <Screen title="The firm" description="These reach every page, mail, PDF and feed, and the assistant.">
      <Loaded query={query}>{(firm) => <FirmForm firm={firm} />}</Loaded>
    </Screen>
  );
}
