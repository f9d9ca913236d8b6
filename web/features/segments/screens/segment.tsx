import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useNavigate, useParams } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { limits } from "#contracts/limits.ts";
import {
  type Condition,
  type Rules,
  revisedSegmentSchema,
  rulesSchema,
  type SegmentInput,
} from "#contracts/segments.ts";
import { segmentsApi, useSegments } from "#web/features/contacts/segments.ts";
import { ConditionRow } from "#web/features/segments/conditions.tsx";
import { SegmentUses } from "#web/features/segments/segment-uses.tsx";
import { read } from "#web/lib/api.ts";
import { toast } from "#web/lib/toast.tsx";
import { useSaveForm } from "#web/lib/use-save-form.ts";
import { useSettled } from "#web/lib/use-settled.ts";
import { Button, SubmitButton } from "#web/ui/button.tsx";
import { EditNotice } from "#web/ui/edit-notice.tsx";
import { Options, SelectField, TextField } from "#web/ui/fields.tsx";
import { Figures } from "#web/ui/figures.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Empty, Loaded, Loading } from "#web/ui/states.tsx";

type Stored = SegmentInput & { id?: string; version: number };

const blank: Condition = { field: "stage", not: false, value: "new" };

function LiveCount({ rules }: { rules: Rules }): ReactNode {
  const settled = useSettled(JSON.stringify(rules));
  const json = rulesSchema.safeParse(JSON.parse(settled)).data;
  const { data, error, isFetching } = useQuery({
    queryKey: ["segment count", settled],
    queryFn: () => (json ? read(segmentsApi.count.$post({ json })) : null),
    placeholderData: keepPreviousData,
  });
  return (
    <div role="status" aria-busy={isFetching} className="text-sm text-muted aria-busy:opacity-60">
      {error ? (
        error.message
      ) : data ? (
        <Figures figures={{ People: data.people, "Of whom take the newsletter": data.subscribers }} />
      ) : (
        "Finish each condition, to see how many people it holds."
      )}
    </div>
  );
}

function SegmentForm({ segment: { id, name, match, conditions, version } }: { segment: Stored }): ReactNode {
  const navigate = useNavigate();
  const editor = useSaveForm({
    schema: revisedSegmentSchema,
    stored: { name, match, conditions, version },
    keepAs: `segment:${id ?? "new"}`,
    amends: true,
    failure: "The segment was not saved",
    async save(json, { headers, savedId }) {
      const known = id ?? savedId;
      const saved = await (known
        ? read(segmentsApi[":id"].$put({ param: { id: known }, json }, { headers }))
        : read(segmentsApi.$post({ json }, { headers })));
      toast({ title: "Segment saved" });
      if (id) return { ...json, version: json.version + 1 };
      return void navigate(adminPaths.segments(saved.id), { replace: true });
    },
  });
  const { form, formProps, field, sending } = editor;
  const rules = { match: form.watch("match"), conditions: form.watch("conditions") } as Rules;
  function set(next: Condition[]): void {
    form.clearErrors("conditions");
    form.setValue("conditions", next);
  }
  return (
    <form {...formProps} className="grid max-w-4xl grid-cols-1 gap-6">
      <Panel title="Who is in it">
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <TextField label="Name" autoComplete="off" {...field("name")} />
          <SelectField label="People who meet" {...field("match")}>
            <Options options={{ all: "All of these conditions", any: "Any of these conditions" }} />
          </SelectField>
        </div>
        {[...rules.conditions.entries()].map(([at, condition]) => (
          <ConditionRow
            key={at}
            number={at + 1}
            condition={condition}
            error={form.formState.errors.conditions?.[at]?.value?.message}
            onChange={(changed) => set(rules.conditions.with(at, changed))}
            onRemove={rules.conditions.length > 1 ? () => set(rules.conditions.toSpliced(at, 1)) : undefined}
          />
        ))}
        <Button
          variant="secondary"
          small
          className="justify-self-start"
          disabled={rules.conditions.length >= limits.conditions}
          onClick={() => set([...rules.conditions, blank])}
        >
          <Plus size={16} /> Add a condition
        </Button>
        <LiveCount rules={rules} />
      </Panel>
      <EditNotice of={editor} noun="segment" />
      <SubmitButton sending={sending} busyLabel="Saving..." className="justify-self-start">
        Save segment
      </SubmitButton>
    </form>
  );
}

export function Component(): ReactNode {
  const { id = "" } = useParams();
  const query = useSegments();
  const segment: Stored | undefined =
    id === "new"
      ? { name: "", match: "all", conditions: [blank], version: 0 }
      : query.data?.items.find((one) => one.id === id);
  return (
    <Screen
      under={["Segments", adminPaths.segments()]}
      title={segment?.name || (id === "new" ? "New segment" : "Segment")}
      actions={segment?.id && <SegmentUses id={segment.id} />}
    >
      <Loaded query={query}>
        {() =>
          segment ? (
            <SegmentForm key={id} segment={segment} />
          ) : query.isFetching ? (
            <Loading />
          ) : (
            <Empty>There is no such segment.</Empty>
          )
        }
      </Loaded>
    </Screen>
  );
}
