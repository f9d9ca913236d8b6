import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Operation } from "#contracts/openapi.ts";
import { Secret } from "#web/ui/secret.tsx";
import { SchemaFields } from "./schema-fields.tsx";

export interface Route extends Operation {
  method: string;
  path: string;
}

function example({ method, path, requestBody, security }: Route): string {
  const [type] = Object.keys(requestBody?.content ?? {});
  const caller = security.some((way) => "token" in way)
    ? '-H "Authorization: Bearer $TOKEN"'
    : "-b cookies.txt";
  return [
    `curl ${method === "GET" ? "" : `-X ${method} `}'${location.origin}${path}'`,
    security.length > 0 && caller,
    type && `-H 'Content-Type: ${type}' --data-binary @${type === "application/json" ? "body.json" : "file"}`,
  ]
    .filter(Boolean)
    .join(" \\\n  ");
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-2">
      <h3 className="text-xs font-medium text-muted">{title}</h3>
      {children}
    </div>
  );
}

function Particulars(route: Route): ReactNode {
  const query = route.parameters.filter((parameter) => parameter.in === "query");
  const [bodyType, body] = Object.entries(route.requestBody?.content ?? {})[0] ?? [];
  const [answerType, answer] = Object.entries(route.responses["2XX"]?.content ?? {})[0] ?? [];
  const asObject = {
    properties: Object.fromEntries(query.map(({ name, schema }) => [name, schema])),
    required: query.flatMap(({ name, required }) => (required ? name : [])),
  };
  return (
    <div className="grid grid-cols-1 gap-4 pt-1 pb-4 text-sm sm:pl-6">
      <p>{route.description}</p>
      {query.length > 0 && (
        <Part title="Query">
          <SchemaFields of={asObject} />
        </Part>
      )}
      {body && (
        <Part title="Body">
          {body.schema ? (
            <div>
              <SchemaFields of={body.schema} />
            </div>
          ) : (
            <p>
              The bytes themselves, as <code>{bodyType}</code>.
            </p>
          )}
        </Part>
      )}
      <Part title="Answer">
        <p>
          {answer?.schema?.$ref ? (
            <>
              A list: <code>{"{items, total, next}"}</code>
            </>
          ) : (
            <code>{answerType}</code>
          )}
        </p>
      </Part>
      <Secret value={example(route)} />
    </div>
  );
}

export function OperationRow({ route }: { route: Route }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details className="group/route" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="flex cursor-pointer list-none items-start gap-2 py-2.5 text-sm">
        <ChevronRight size={16} className="mt-0.5 flex-none text-muted group-open/route:rotate-90" />
        <span className="grid min-w-0 flex-1 gap-x-4 lg:grid-cols-2">
          <span className="font-medium">{route.summary}</span>
          <code className="text-xs leading-5 text-muted wrap-anywhere">
            <span className="font-semibold text-accent">{route.method}</span> {route.path}
          </code>
        </span>
      </summary>
      {open && <Particulars {...route} />}
    </details>
  );
}
