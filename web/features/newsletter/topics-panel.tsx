import type { ReactNode } from "react";
import { type Topic, topicSchema } from "#contracts/newsletter.ts";
import { read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { EditOrDelete } from "#web/ui/edit-or-delete.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { topicsApi, useTopics } from "./issue.tsx";

function TopicDialog({ topic, onClose }: { topic?: Topic & { id: string }; onClose: () => void }): ReactNode {
  return (
    <FormDialog
      title={topic ? "Edit topic" : "New topic"}
      description="Subscribers see these words. They get a new topic until they turn it off."
      schema={topicSchema}
      defaults={{ name: topic?.name ?? "", description: topic?.description ?? "" }}
      amends
      submitLabel="Save topic"
      failure="The topic was not saved"
      onClose={onClose}
      send={async (json, { headers, savedId }) => {
        const id = topic?.id ?? savedId;
        await (id
          ? read(topicsApi[":id"].$put({ param: { id }, json }))
          : read(topicsApi.$post({ json }, { headers })));
        return { title: "Topic saved" };
      }}
    >
      {({ field }) => (
        <>
          <TextField label="Name" autoComplete="off" {...field("name")} />
          <TextField label="Description" optional autoComplete="off" {...field("description")} />
        </>
      )}
    </FormDialog>
  );
}

export function TopicsPanel(): ReactNode {
  const remove = useAction({
    run: (id: string) => read(topicsApi[":id"].$delete({ param: { id } })),
    success: { title: "Topic deleted" },
    failure: "The topic was not deleted",
  });
  return (
    <Panel
      title="Topics"
      description="Once there is one, each issue links to a page on which its reader chooses among them."
      actions={
        <DialogButton variant="secondary" small dialog={(close) => <TopicDialog onClose={close} />}>
          New topic
        </DialogButton>
      }
    >
      <Loaded query={useTopics()}>
        {({ items }) => (
          <Rows
            items={items}
            empty="None yet."
            row={(topic) => ({
              main: topic.name,
              detail: topic.description,
              end: (
                <EditOrDelete
                  name={topic.name}
                  dialog={(close) => <TopicDialog topic={topic} onClose={close} />}
                  question={`Delete ${topic.name}?`}
                  consequence="The record of who turned it off goes with it."
                  onDelete={() => remove.mutate(topic.id)}
                />
              ),
            })}
          />
        )}
      </Loaded>
    </Panel>
  );
}
