import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSearchParams } from "react-router-dom";
import { type ProofKind, proofLabels, type StoredProof } from "#contracts/proof.ts";
import { useProof } from "#web/features/site/fields/pickers.tsx";
import { ProofDialog } from "#web/features/site/proof-dialog.tsx";
import { api, read } from "#web/lib/api.ts";
import { refreshSite } from "#web/lib/site.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Button } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";

const kinds: Record<ProofKind, [title: string, description: string]> = {
  profile: ["Profiles", "For the People block, and as authors and presenters."],
  accreditation: ["Accreditations", "For the Accreditations block, and the foot of a hero."],
  logo: ["Client logos", "For the Logos block."],
  testimonial: ["Testimonials", "For the Testimonials block."],
};

function detailOf(record: StoredProof): string | null {
  if (record.kind === "profile") return record.role;
  if (record.kind === "testimonial") return `“${record.quote}”`;
  return (record.kind === "accreditation" && record.detail) || record.url;
}

export function Component(): ReactNode {
  const query = useProof();
  const [search, setSearch] = useSearchParams();
  const [adding, setAdding] = useState<ProofKind>();
  const open = (id?: string): void =>
    setSearch(id ? { open: id } : {}, { replace: true, preventScrollReset: true });
  const opened = query.data?.items.find(({ id }) => id === search.get("open"));
  const remove = useAction({
    run: (id: string) => read(api.admin.site.proof[":id"].$delete({ param: { id } })).then(refreshSite),
    success: { title: "Deleted" },
    failure: "It was not deleted",
  });

  const row = (record: StoredProof) => ({
    main: (
      <span className="flex items-center gap-3">
        {record.image && (
          <img
            src={record.image}
            alt=""
            loading="lazy"
            className="size-8 flex-none rounded-md object-contain"
          />
        )}
        <span className="truncate">{record.name}</span>
        {record.sample && <Badge tone="warning">Sample</Badge>}
      </span>
    ),
    detail: detailOf(record),
    end: (
      <>
        <ConfirmButton
          variant="quiet"
          small
          aria-label={`Delete: ${record.name}`}
          question={`Delete “${record.name}”?`}
          consequence="It leaves every page that shows it, at once. This cannot be undone."
          confirmLabel="Delete"
          onConfirm={() => remove.mutate(record.id)}
        >
          Delete
        </ConfirmButton>
        <Button variant="secondary" small aria-label={`Edit: ${record.name}`} onClick={() => open(record.id)}>
          Edit
        </Button>
      </>
    ),
  });

  return (
    <Screen
      title="Profiles and proof"
      description="Enter each once. Any page can then show it, through a block."
    >
      <Loaded query={query}>
        {({ items }) => (
          <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-2">
            {(Object.keys(kinds) as ProofKind[]).map((kind) => (
              <Panel
                key={kind}
                title={kinds[kind][0]}
                description={kinds[kind][1]}
                actions={
                  <Button variant="secondary" small onClick={() => setAdding(kind)}>
                    <Plus size={16} /> Add {proofLabels[kind].toLowerCase()}
                  </Button>
                }
              >
                <Rows items={items.filter((record) => record.kind === kind)} empty="None yet." row={row} />
              </Panel>
            ))}
          </div>
        )}
      </Loaded>
      {opened && <ProofDialog key={opened.id} record={opened} onClose={() => open()} />}
      {adding && <ProofDialog record={{ kind: adding }} onClose={() => setAdding(undefined)} />}
    </Screen>
  );
}
