import { clsx } from "clsx";
import { Plus } from "lucide-react";
import {
  type ChangeEvent,
  createContext,
  type ReactNode,
  use,
  useEffect,
  useId,
  useRef,
  useState,
} from "react";
import { fillText } from "#contracts/page-tokens.ts";
import { MediaField } from "#web/features/media/media-field.tsx";
import { MediaPicker } from "#web/features/media/media-picker.tsx";
import { firm } from "#web/lib/site.ts";
import { Button } from "#web/ui/button.tsx";
import { Checkbox, Options, SelectField, TextArea, TextField } from "#web/ui/fields.tsx";
import { MarkdownField } from "#web/ui/markdown-field.tsx";
import { OrderedList } from "./ordered-list.tsx";
import { ArtworkPick, ChosenField, type Control, IconPick, LinkField, PersonPick } from "./pickers.tsx";
import type { FieldSpec, Values } from "./spec.ts";

/** Only a page's text has its tokens filled in. */
export const OnAPage = createContext(false);

export interface Bound {
  values: Values;
  /** Given only the fields that changed. */
  onChange: (changes: Values) => void;
  /** The message for a field, by its path from here. */
  errorAt: (path: string) => string | undefined;
}

function ItemList({
  spec,
  items,
  onChange,
  errorAt,
}: Pick<Bound, "errorAt"> & {
  spec: Extract<FieldSpec, { kind: "list" }>;
  items: Values[];
  onChange: (items: Values[]) => void;
}): ReactNode {
  const { name, label, noun, most, fields, hint } = spec;
  const frame = useRef<HTMLFieldSetElement>(null);
  const [added, setAdded] = useState(0);
  useEffect(() => {
    if (added > 0)
      frame.current
        ?.querySelector<HTMLElement>(":scope > ol > li:last-child :is(input, select, textarea)")
        ?.focus();
  }, [added]);
  const error = errorAt(name);
  return (
    <fieldset ref={frame} className="grid min-w-0 grid-cols-1 gap-2">
      <legend className="mb-1.5 text-sm font-medium">{label}</legend>
      {hint && <p className="-mt-1 text-sm text-muted">{hint}</p>}
      <OrderedList
        items={items}
        onChange={(items) => onChange(items)}
        nameOf={(_, index) => `${noun} ${index + 1}`}
        hasRoom={items.length < most}
        className="bg-sunken"
        head={(_, index) => (
          <p className="truncate text-sm text-muted first-letter:uppercase">
            {noun} {index + 1}
          </p>
        )}
        body={(item, index) => (
          <Fields
            specs={fields}
            values={item}
            onChange={(changes) => onChange(items.with(index, { ...item, ...changes }))}
            errorAt={(path) => errorAt(`${name}.${index}.${path}`)}
            className="px-3 pb-3"
          />
        )}
      />
      {error && (
        <p role="alert" className="text-sm text-danger">
          {error}
        </p>
      )}
      {items.length < most && (
        <Button
          variant="secondary"
          small
          className="justify-self-start"
          onClick={() => {
            onChange([...items, {}]);
            setAdded(added + 1);
          }}
        >
          <Plus size={16} /> Add {noun}
        </Button>
      )}
    </fieldset>
  );
}

/** It stays once it has been seen, so that a slip can be undone. */
function SampleMark({ label, value, onChange }: Control<boolean>): ReactNode {
  const [seen, setSeen] = useState(value);
  if (value && !seen) setSeen(true);
  return (
    seen && (
      <div className={clsx("rounded-lg border p-2.5", value && "border-warning/35 bg-warning/8")}>
        <Checkbox checked={value} onChange={({ target }) => onChange(target.checked)}>
          {label}
        </Checkbox>
      </div>
    )
  );
}

function One({ spec, values, onChange, errorAt }: Bound & { spec: FieldSpec }): ReactNode {
  const { name, label, optional, suggestions } = spec;
  const id = useId();
  const fillsTokens = use(OnAPage);
  const value = values[name];
  const read =
    typeof value === "string" && spec.kind !== "markdown" ? fillText(value, { firm: firm() }) : value;
  const hint =
    fillsTokens && read !== value ? `It follows the firm's record, and now reads: ${read}` : spec.hint;
  const set = (next: unknown): void => onChange({ [name]: next });
  const labelled = { label, name, hint, optional, error: errorAt(name) };
  const control = { ...labelled, value: String(value ?? ""), onChange: set };
  const input = {
    ...control,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement>) =>
      set(target.value),
  };
  const list = (value ?? []) as never[];
  switch (spec.kind) {
    case "text":
      return (
        <div>
          <TextField {...input} list={suggestions && id} autoComplete="off" />
          {suggestions && (
            <datalist id={id}>
              <Options options={Object.fromEntries(suggestions.map((each) => [each, each]))} />
            </datalist>
          )}
        </div>
      );
    case "long":
      return <TextArea {...input} rows={3} />;
    case "lines":
      return (
        <TextArea
          {...labelled}
          hint="One on each line."
          error={labelled.error ?? list.map((_, index) => errorAt(`${name}.${index}`)).find(Boolean)}
          value={list.join("\n")}
          onChange={({ target }) => set(target.value ? target.value.split("\n") : [])}
        />
      );
    case "number":
      return (
        <TextField
          {...input}
          type="number"
          min={0}
          onChange={({ target }) => set(target.value ? target.valueAsNumber : "")}
        />
      );
    case "choice":
      return (
        <SelectField {...input} value={control.value || Object.keys(spec.options)[0]}>
          <Options options={spec.options} />
        </SelectField>
      );
    case "flag":
      return (
        <Checkbox
          name={name}
          error={labelled.error}
          checked={Boolean(value)}
          onChange={({ target }) => set(target.checked)}
        >
          {label}
        </Checkbox>
      );
    case "sample":
      return <SampleMark {...control} value={Boolean(value)} />;
    case "markdown":
      return (
        <MarkdownField
          {...control}
          compact
          pickImage={(insert, close) => <MediaPicker onChoose={insert} onClose={close} />}
        />
      );
    case "image":
      return <MediaField {...control} value={control.value || null} />;
    case "link":
      return <LinkField {...control} />;
    case "icon":
      return <IconPick {...control} />;
    case "artwork":
      return <ArtworkPick {...control} />;
    case "person":
      return <PersonPick {...control} />;
    case "chosen":
      return <ChosenField {...control} value={list} from={spec.from} />;
    case "list":
      return <ItemList spec={spec} items={list} onChange={set} errorAt={errorAt} />;
  }
}

const wideKinds = ["long", "markdown", "lines", "list", "chosen", "flag", "sample", "image"];

/** Two across, where there is room. */
export function Fields({
  specs,
  className,
  ...bound
}: Bound & { specs: FieldSpec[]; className?: string }): ReactNode {
  const { values, onChange } = bound;
  const endsSample = values.sample && specs.some((spec) => spec.kind === "sample" && spec.endedByEdit);
  return (
    <div className={clsx("@container", className)}>
      <div className="grid grid-cols-1 gap-4 @lg:grid-cols-2">
        {specs.map(
          (spec) =>
            (spec.when?.(values) ?? true) && (
              <div
                key={spec.name + spec.label}
                className={clsx(
                  "min-w-0 empty:hidden",
                  (spec.wide || wideKinds.includes(spec.kind)) && "col-span-full",
                )}
              >
                <One
                  {...bound}
                  spec={spec}
                  onChange={
                    endsSample && spec.kind === "text"
                      ? (changes) => onChange({ ...changes, sample: false })
                      : onChange
                  }
                />
              </div>
            ),
        )}
      </div>
    </div>
  );
}
