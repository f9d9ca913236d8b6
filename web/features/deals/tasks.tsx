import type { InferResponseType } from "hono/client";
import { Check, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { dayIn, longDay } from "#contracts/days.ts";
import { taskSchema } from "#contracts/deals.ts";
import { useCan } from "#web/features/accounts/require-permission.tsx";
import { useSession } from "#web/features/accounts/session.ts";
import { ColleagueField } from "#web/features/contacts/contact.tsx";
import { api, read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { ownZone } from "#web/lib/zone.ts";
import { Button } from "#web/ui/button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { GrowingList } from "#web/ui/growing-list.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";

const taskApi = api.admin.tasks[":id"];
type Task = InferResponseType<typeof api.admin.tasks.$get>["items"][number];
type About = Partial<Record<"dealId" | "contactId" | "companyId", string>>;

const today = (): string => dayIn(ownZone());

export function TaskDialog({
  task,
  about = {},
  onClose,
}: {
  task?: Task;
  about?: About;
  onClose: () => void;
}): ReactNode {
  const user = useSession();
  const remove = useAction({
    run: (id: string) => read(taskApi.$delete({ param: { id } })).then(onClose),
    success: { title: "Task deleted" },
    failure: "The task was not deleted",
  });
  return (
    <FormDialog
      title={task ? "Edit task" : "New task"}
      description="It shows on its owner's Today from its day on."
      schema={taskSchema}
      defaults={{
        ...about,
        title: task?.title ?? "",
        dueOn: task?.dueOn ?? today(),
        ownerId: (task ? task.ownerId : user?.id) ?? "",
      }}
      keepAs={`task:${task?.id ?? `new:${Object.values(about)}`}`}
      amends
      submitLabel="Save task"
      failure="The task was not saved"
      onClose={onClose}
      send={async (json, { headers, changes, savedId }) => {
        const id = task?.id ?? savedId;
        if (id) await read(taskApi.$patch({ param: { id }, json: task ? changes : json }));
        else await read(api.admin.tasks.$post({ json }, { headers }));
        return { title: "Task saved" };
      }}
    >
      {({ field, form }) => (
        <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
          <TextField label="Task" autoComplete="off" className="sm:col-span-2" {...field("title")} />
          <TextField label="Due on" type="date" {...field("dueOn")} />
          <ColleagueField label="Owner" {...field("ownerId")} value={form.watch("ownerId") ?? ""} />
          {task && (
            <Button
              variant="quiet"
              small
              className="justify-self-start"
              onClick={() => remove.mutate(task.id)}
            >
              Delete this task
            </Button>
          )}
        </div>
      )}
    </FormDialog>
  );
}

function pageOf({ dealId, contactId, companyId }: Task): string | null {
  if (dealId) return adminPaths.deals(dealId);
  return contactId ? adminPaths.contact(contactId) : companyId && adminPaths.companies(companyId);
}

export function TaskRows({
  tasks,
  empty,
  linked,
}: {
  tasks: Task[];
  empty: string;
  linked?: boolean;
}): ReactNode {
  const finish = useAction({
    run: (task: Task) =>
      read(taskApi.$patch({ param: { id: task.id }, json: { done: !task.doneAt } })).then(() => task),
    success: ({ doneAt }) =>
      doneAt
        ? { title: "Task reopened" }
        : { title: "Task done", description: "It can be reopened under Tasks." },
    failure: "The task was not changed",
  });
  return (
    <Rows
      items={tasks}
      empty={empty}
      row={(task) => {
        const { title, dueOn, doneAt, about } = task;
        const page = linked && pageOf(task);
        return {
          main: <span className="wrap-anywhere">{title}</span>,
          detail: (
            <>
              {!doneAt && dueOn < today() ? (
                <span className="text-danger">Overdue since {longDay(dueOn)}</span>
              ) : dueOn === today() ? (
                "Today"
              ) : (
                longDay(dueOn)
              )}
              {` · ${task.ownerName ?? "No owner"}`}
              {page && (
                <>
                  {" "}
                  ·{" "}
                  <Link to={page} className="link">
                    {about}
                  </Link>
                </>
              )}
            </>
          ),
          end: (
            <>
              <Button
                variant="secondary"
                small
                aria-label={`${doneAt ? "Reopen" : "Done"}: ${title}`}
                onClick={() => finish.mutate(task)}
              >
                {doneAt ? <Undo2 size={15} /> : <Check size={15} />} {doneAt ? "Reopen" : "Done"}
              </Button>
              <DialogButton
                variant="quiet"
                small
                aria-label={`Edit: ${title}`}
                dialog={(close) => <TaskDialog task={task} onClose={close} />}
              >
                Edit
              </DialogButton>
            </>
          ),
        };
      }}
    />
  );
}

/** A record's open tasks or, about nothing, those of the reader's that are due. */
export function TasksPanel(about: About): ReactNode {
  const isToday = Object.keys(about).length === 0;
  const narrowed = isToday ? { whose: "mine" as const, dueBy: today() } : about;
  return (
    <Panel
      title={isToday ? "Tasks due" : "Tasks"}
      actions={
        <DialogButton
          variant="secondary"
          small
          dialog={(close) => <TaskDialog about={about} onClose={close} />}
        >
          New task
        </DialogButton>
      }
    >
      <GrowingList
        source={{
          key: ["tasks", JSON.stringify(narrowed)],
          load: (query) => read(api.admin.tasks.$get({ query: { ...query, ...narrowed } })),
        }}
      >
        {(tasks) => (
          <TaskRows
            tasks={tasks}
            linked={!about.dealId}
            empty={isToday ? "None of yours is due." : "None open."}
          />
        )}
      </GrowingList>
    </Panel>
  );
}

export function TasksDue(): ReactNode {
  return useCan("deals:read") && <TasksPanel />;
}
