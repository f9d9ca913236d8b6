import type { ReactNode } from "react";
import { grounds } from "#content/firm.ts";
import { accentContrast, leastContrast, readableOn } from "#contracts/contrast.ts";
import { Field } from "#web/ui/fields.tsx";
import type { Bound } from "./fields/fields.tsx";

const isColour = (text: string): boolean => /^#[\da-f]{6}$/i.test(text);

function Accent({
  name,
  label,
  values,
  onChange,
  errorAt,
}: Bound & { name: keyof typeof grounds; label: string }): ReactNode {
  const [value, ground] = [String(values[name] ?? "").trim(), grounds[name]];
  const ratio = isColour(value) ? accentContrast(value, ground) : undefined;
  const other = name === "accent" ? "accentOnLight" : "accent";
  const use = (colour: string, words: string, field: string = name): ReactNode => (
    <button type="button" className="link" onClick={() => onChange({ [field]: colour })}>
      {words}
    </button>
  );
  const hint = ratio && (
    <>
      Contrast {Math.floor(ratio * 10) / 10}
      {ratio < leastContrast ? (
        <>
          , and text needs {leastContrast}.{" "}
          {use(readableOn(ground, value), "Use the nearest shade that has it")}
        </>
      ) : (
        ", which is enough"
      )}
      .{" "}
      {use(
        readableOn(grounds[other], value),
        `Match the ${other === "accent" ? "dark" : "light"} one to it`,
        other,
      )}
    </>
  );
  return (
    <Field label={label} error={errorAt(name)} hint={hint}>
      {(control) => (
        <div className="flex gap-2">
          <input
            type="color"
            aria-label={`Pick: ${label.replace("Accent ", "")}`}
            className="size-11 flex-none cursor-pointer rounded-lg border border-edge p-1"
            value={isColour(value) ? value : ground}
            onChange={({ target }) => onChange({ [name]: target.value })}
          />
          <input
            {...control}
            name={name}
            className="control font-mono"
            spellCheck={false}
            value={value}
            onChange={({ target }) =>
              onChange({ [name]: target.value.trim().replace(/^(?=[\da-f]{6}$)/i, "#") })
            }
          />
          <span
            aria-hidden
            className="grid w-20 flex-none place-items-center rounded-lg border"
            style={{ background: ground }}
          >
            <span
              className="h-2.5 w-10 rounded-full"
              style={{ background: isColour(value) ? value : ground }}
            />
          </span>
        </div>
      )}
    </Field>
  );
}

export function AccentFields(bound: Bound): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
      <Accent {...bound} name="accentOnLight" label="Accent on light ground" />
      <Accent {...bound} name="accent" label="Accent on dark ground" />
    </div>
  );
}
