import type { ReactNode } from "react";
import type { Schema } from "#contracts/openapi.ts";

const isSchema = (part: unknown): part is Schema => part instanceof Object && !Array.isArray(part);
const choicesOf = (schema: Schema): Schema[] =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(choicesOf) ?? [schema];

function range(least: number | undefined, most: number | undefined, unit: string): string {
  if (most === undefined || most >= Number.MAX_SAFE_INTEGER) return "";
  return `, ${least ? `${least} to` : "at most"} ${most.toLocaleString("en")}${unit}`;
}

function inWords(schema: Schema): string {
  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.type === "array")
    return `list${isSchema(schema.items) ? ` of ${kindOf(schema.items)}` : ""}${range(schema.minItems, schema.maxItems, " items")}`;
  const limits =
    range(schema.minLength, schema.maxLength, " characters") + range(schema.minimum, schema.maximum, "");
  return `${schema.format ?? schema.type ?? "anything"}${limits}`;
}

const kindOf = (schema: Schema): string => [...new Set(choicesOf(schema).map(inWords))].join(" or ");

/** The objects that a value is, may be, or is a list of. */
const objectsIn = (schema: Schema): Schema[] =>
  choicesOf(schema).flatMap((one): Schema[] =>
    isSchema(one.items) ? objectsIn(one.items) : one.properties ? [one] : [],
  );

export function SchemaFields({ of }: { of: Schema }): ReactNode {
  return objectsIn(of).map(({ properties = {}, required = [] }, at) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the forms of a value never change order
    <dl key={at} className="grid gap-1.5 border-l pl-3 text-sm not-first:mt-3">
      {Object.entries(properties).map(([name, field]) => (
        <div key={name} className="grid gap-x-4 sm:grid-cols-[11rem_minmax(0,1fr)]">
          <dt className="wrap-anywhere">
            <code>{name}</code>
            {required.includes(name) && <span className="ml-2 text-xs text-accent">required</span>}
          </dt>
          {isSchema(field) && (
            <dd className="text-muted wrap-anywhere">
              {kindOf(field)}
              {field.default !== undefined && `. Default: ${JSON.stringify(field.default)}`}
              {objectsIn(field).length > 0 && (
                <details>
                  <summary className="link cursor-pointer py-0.5">Its fields</summary>
                  <SchemaFields of={field} />
                </details>
              )}
            </dd>
          )}
        </div>
      ))}
    </dl>
  ));
}
