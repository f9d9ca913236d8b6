import { useQuery } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "#web/ui/button.tsx";
import { Figures } from "#web/ui/figures.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Progress } from "#web/ui/progress.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { LeftOut } from "./left-out.tsx";

const route = api.admin.imports[":id"];
type Stored = InferResponseType<typeof route.$get>;

function Step({ label, done, total }: { label: string; done: number; total: number }): ReactNode {
  return (
    <div className="grid gap-2">
      <p role="status" className="text-sm font-medium">
        {label}: {done.toLocaleString("en")} of {total.toLocaleString("en")}
      </p>
      <Progress label={label} value={done} max={total} />
    </div>
  );
}

/** The cron copies images whether or not this is open, but only a few in each minute. */
function useHurriedImages(enabled: boolean): void {
  useQuery({
    queryKey: ["copy images"],
    queryFn: () => read(api.admin.imports["copy-images"].$post()),
    enabled,
    refetchInterval: ({ state }) => (state.data?.tried && !state.error ? 100 : 15_000),
    refetchIntervalInBackground: true,
  });
}

function StoredReport({ report }: { report: Stored }): ReactNode {
  const { id, site, createdAt, state, done, total, added, images, counts } = report;
  const param = { id };
  const retry = useAction({
    run: () => read(route["retry-images"].$post({ param })),
    failure: "The images were not tried again",
  });
  useHurriedImages(state !== "running" && images.waiting > 0);
  const settled = images.copied + images.failed;
  return (
    <>
      <Panel
        title={`Import of ${site}`}
        description={`Begun on ${longDateTime(createdAt)}.`}
        actions={
          images.failed > 0 && (
            <Button variant="secondary" small disabled={retry.isPending} onClick={() => retry.mutate()}>
              Try failed images again
            </Button>
          )
        }
      >
        {state !== "finished" && <Step label="Posts and pages" done={done} total={total} />}
        {state !== "running" && images.waiting > 0 && (
          <Step label="Images" done={settled} total={settled + images.waiting} />
        )}
        <Figures
          figures={{
            Added: added,
            "Not added": done - added,
            "Images copied": images.copied,
            "Images that failed": images.failed,
          }}
        />
        <Notice tone={state === "cut-off" ? "warning" : "info"}>
          {state === "cut-off"
            ? "This import was cut off. Choose the same file again to add the rest. Nothing is added twice."
            : state === "running"
              ? "Keep this page open until the posts and pages are in."
              : images.waiting > 0 &&
                "Images go on being copied if you leave, though more slowly. Keep the old site running until they are done."}
        </Notice>
      </Panel>
      <LeftOut
        source={{ id, done, failed: images.failed }}
        load={(query) => read(route.notes.$get({ param, query }))}
        counts={counts}
      />
    </>
  );
}

export function Report({ id }: { id: string }): ReactNode {
  const query = useQuery({
    queryKey: ["import", id],
    queryFn: () => read(route.$get({ param: { id } })),
    refetchInterval: ({ state: { data } }) =>
      data?.state === "running" || data?.images.waiting ? 1500 : false,
  });
  return <Loaded query={query}>{(report) => <StoredReport report={report} />}</Loaded>;
}
