import { type ReactNode, useState } from "react";
import { Dialog } from "#web/ui/dialog.tsx";
import { PersonSearch } from "../person-search.tsx";
import { MergeDialog } from "./merge-dialog.tsx";

/** Searches for the other person, and then previews the merge. */
export function FindToMerge({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const [q, setQ] = useState("");
  const [otherId, setOtherId] = useState<string>();
  if (otherId)
    return <MergeDialog pair={[id, otherId]} onBack={() => setOtherId(undefined)} onClose={onClose} />;
  return (
    <Dialog
      title="Merge with someone"
      description="Find the other record of this person. You will see a preview first."
      onClose={onClose}
    >
      <PersonSearch
        q={q}
        onSearch={setQ}
        noMatch="No one else matches."
        canBeChosen={(person) => person.id !== id}
        onChoose={setOtherId}
      />
    </Dialog>
  );
}
