import { Trash2 } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { stageNames } from "#contracts/desk.ts";
import {
  anyOne,
  type Condition,
  type ConditionField,
  conditionNames,
  type Rules,
} from "#contracts/segments.ts";
import { serviceNames } from "#web/features/contacts/contact.tsx";
import { useSegmentChoices } from "#web/features/contacts/segments.ts";
import { TagField } from "#web/features/contacts/tags.tsx";
import { useCampaignNames } from "#web/features/reports/choices.ts";
import { Button } from "#web/ui/button.tsx";
import { Options, SelectField, TextField } from "#web/ui/fields.tsx";
import { SuggestingField } from "#web/ui/suggesting-field.tsx";

/** How each reads when it is to hold, and when it is not. */
const verbs: Record<ConditionField, [string, string]> = {
  tag: ["is", "is not"],
  stage: ["is", "is not"],
  service: ["asked about", "did not ask about"],
  company: ["contains", "does not contain"],
  source: ["was ever", "was never"],
  campaign: ["was ever", "was never"],
  webinar: ["attended", "did not attend"],
  paper: ["downloaded", "did not download"],
  activity: ["is within", "is not within"],
};

const hints: Partial<Record<ConditionField, string>> = {
  webinar: "Anyone who had a place counts, unless you mark them absent on the webinar's page.",
  paper: "Only a gated paper's downloads have a name.",
  activity: "A form, a download or a mail from them.",
  source: "As Reports names it, such as linkedin.",
};

/** For each field that has a list: its values and their names. */
export function useValueNames(): Partial<Record<ConditionField, Record<string, string>>> {
  const { papers, webinars } = useSegmentChoices();
  const titled = (any: string, all: typeof papers) => ({
    [anyOne]: any,
    ...Object.fromEntries(all.map(({ id, title }) => [id, title])),
  });
  return {
    stage: stageNames,
    service: serviceNames(),
    webinar: titled("any webinar", webinars),
    paper: titled("any paper", papers),
  };
}

export function inPlainWords({ match, conditions }: Rules, names: ReturnType<typeof useValueNames>): string {
  return conditions
    .map(
      ({ field, not, value }) =>
        `${conditionNames[field]} ${verbs[field][Number(not)]} ${names[field] ? (names[field][value] ?? "one that has gone") : value}${field === "activity" ? " days" : ""}`,
    )
    .join(match === "all" ? ", and " : ", or ");
}

const CampaignField = (props: ComponentProps<typeof TextField>): ReactNode => (
  <SuggestingField suggestions={useCampaignNames()} {...props} />
);

interface Props {
  number: number;
  condition: Condition;
  error: string | undefined;
  onChange: (condition: Condition) => void;
  onRemove: (() => void) | undefined;
}

export function ConditionRow({ number, condition, error, onChange, onRemove }: Props): ReactNode {
  const names = useValueNames();
  const { field, not, value } = condition;
  const options = names[field];
  const control = {
    label: field === "activity" ? "Days" : "Value",
    value,
    error,
    onChange: ({ target }: { target: { value: string } }) => onChange({ ...condition, value: target.value }),
  };
  function choose(next: ConditionField): void {
    onChange({
      field: next,
      not,
      value: Object.keys(names[next] ?? {})[0] ?? (next === "activity" ? "90" : ""),
    });
  }
  const Typed = field === "tag" ? TagField : field === "campaign" ? CampaignField : TextField;
  return (
    <fieldset
      aria-label={`Condition ${number}`}
      className="grid min-w-0 grid-cols-1 items-start gap-3 border-b pb-4 md:grid-cols-[10rem_12rem_1fr_auto]"
    >
      <SelectField
        label="About"
        value={field}
        onChange={({ target }) => choose(target.value as ConditionField)}
      >
        <Options options={conditionNames} />
      </SelectField>
      <SelectField
        label="Test"
        value={Number(not)}
        onChange={({ target }) => onChange({ ...condition, not: target.value === "1" })}
      >
        <Options options={Object.fromEntries(verbs[field].entries())} />
      </SelectField>
      {options ? (
        <SelectField {...control}>
          <Options options={{ ...(!options[value] && { [value]: "One that has gone" }), ...options }} />
        </SelectField>
      ) : (
        <Typed {...control} inputMode={field === "activity" ? "numeric" : undefined} />
      )}
      <Button
        variant="quiet"
        small
        className="justify-self-end md:mt-7"
        aria-label={`Remove condition ${number}`}
        disabled={!onRemove}
        onClick={onRemove}
      >
        <Trash2 size={16} />
      </Button>
      {hints[field] && <p className="text-sm text-muted md:col-span-4">{hints[field]}</p>}
    </fieldset>
  );
}
