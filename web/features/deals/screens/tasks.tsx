import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { TaskDialog, TaskRows } from "#web/features/deals/tasks.tsx";
import { api, read } from "#web/lib/api.ts";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { useListFilters } from "#web/ui/list-address.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Screen } from "#web/ui/screen.tsx";

export function Component(): ReactNode {
  const filters = useListFilters({
    owner: { "": "Mine", all: "Everyone's" },
    state: { "": "Open", done: "Done" },
  });
  const { owner, state } = filters.values;
  return (
    <Screen
      title="Tasks"
      description="The soonest first. A task with no owner shows for everyone."
      actions={
        <DialogButton small dialog={(close) => <TaskDialog onClose={close} />}>
          <Plus size={16} /> New task
        </DialogButton>
      }
    >
      <PagedList
        noun="tasks"
        load={(query) =>
          read(
            api.admin.tasks.$get({
              query: { ...query, whose: owner ? "all" : "mine", state: state ? "done" : "open" },
            }),
          )
        }
        filters={filters}
        empty="No tasks found."
        draw={(tasks) => (
          <div className="p-4">
            <TaskRows tasks={tasks} empty="" linked />
          </div>
        )}
      />
    </Screen>
  );
}
