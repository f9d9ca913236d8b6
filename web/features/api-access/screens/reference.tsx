import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import type { OpenApiDocument } from "#contracts/openapi.ts";
import { scopes } from "#contracts/permissions.ts";
import { OperationRow, type Route } from "#web/features/api-access/operation.tsx";
import { api, refusal } from "#web/lib/api.ts";
import { saveFile } from "#web/lib/download.ts";
import { Button } from "#web/ui/button.tsx";
import { useListAddress, useListFilters } from "#web/ui/list-address.tsx";
import { ListSearch } from "#web/ui/list-search.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Empty, Loaded } from "#web/ui/states.tsx";

async function load(): Promise<OpenApiDocument> {
  const response = await api["openapi.json"].$get();
  if (!response.ok) throw await refusal(response);
  return (await response.json()) as OpenApiDocument;
}

function Reference({ paths, tags }: OpenApiDocument): ReactNode {
  const [place, change] = useListAddress();
  const { controls, values } = useListFilters({
    scope: { "": "Any scope", ...Object.fromEntries(scopes.map((scope) => [scope, scope])) },
  });
  const words = (place.get("q") ?? "").toLowerCase().split(/\s+/);
  const found = Object.entries(paths)
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(
        ([method, operation]): Route => ({ ...operation, method: method.toUpperCase(), path }),
      ),
    )
    .filter((route) => !values.scope || route["x-permission"] === values.scope)
    .filter(({ method, path, summary, tags }) =>
      words.every((word) => `${method} ${path} ${summary} ${tags}`.toLowerCase().includes(word)),
    );
  const byTag = Map.groupBy(found, ({ tags }) => tags[0]);
  return (
    <>
      <div className="card flex flex-wrap items-center gap-2 rounded-xl p-3">
        <ListSearch label="Search routes" value={place.get("q") ?? ""} onChange={(q) => change({ q })} />
        {controls}
        <p role="status" className="ml-auto px-1 text-sm text-muted">
          Total routes: {found.length}
        </p>
      </div>
      {found.length === 0 && <Empty>No routes found.</Empty>}
      {tags
        .filter(({ name }) => byTag.has(name))
        .map(({ name }) => (
          <Panel key={name} title={name}>
            <div className="-my-2 divide-y">
              {byTag.get(name)?.map((route) => (
                <OperationRow key={route.operationId} route={route} />
              ))}
            </div>
          </Panel>
        ))}
    </>
  );
}

export function Component(): ReactNode {
  const query = useQuery({ queryKey: ["openapi"], queryFn: load, staleTime: "static" });
  const save = (): void =>
    saveFile("openapi.json", new Blob([JSON.stringify(query.data, null, 2)], { type: "application/json" }));
  return (
    <Screen
      title="API reference"
      description={
        <>
          Every route, with who may use it and what it takes. A list gives <code>next</code>, to send as{" "}
          <code>cursor</code>. A failure is <code>{"{error: {code, message, fields}}"}</code>. Programs can
          read all this at <code>/api/openapi.json</code>.
        </>
      }
      actions={
        <Button variant="secondary" small disabled={!query.data} onClick={save}>
          <Download size={16} /> Download OpenAPI
        </Button>
      }
    >
      <Loaded query={query}>{(document) => <Reference {...document} />}</Loaded>
    </Screen>
  );
}
