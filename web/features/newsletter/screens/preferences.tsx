import { useQuery } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import { type ReactNode, useState } from "react";
import { paths } from "#contracts/paths.ts";
import { api, read } from "#web/lib/api.ts";
import { useLinkToken } from "#web/lib/link-token.tsx";
import { useAction } from "#web/lib/use-action.ts";
import { ButtonLink, SubmitButton } from "#web/ui/button.tsx";
import { CardPage } from "#web/ui/card-page.tsx";
import { Checkbox } from "#web/ui/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Loaded } from "#web/ui/states.tsx";

const route = api.newsletter.preferences;

function TopicChoices({
  token,
  topics,
}: {
  token: string;
  topics: InferResponseType<typeof route.$get>["topics"];
}): ReactNode {
  const [changes, setChanges] = useState<Record<string, boolean>>({});
  const saving = useAction({
    run: () => read(route.$put({ json: { token, topics: changes } })),
    success: { title: "Your choices are saved" },
    failure: "Your choices were not saved",
  });
  return (
    <form
      className="grid gap-5"
      onSubmit={(event) => {
        event.preventDefault();
        saving.mutate(undefined, { onSuccess: () => setChanges({}) });
      }}
    >
      {topics.map(({ id, name, description, wanted }) => (
        <Checkbox
          key={id}
          checked={changes[id] ?? wanted}
          onChange={({ target }) => setChanges({ ...changes, [id]: target.checked })}
        >
          <span className="block font-medium text-strong wrap-anywhere">{name}</span> {description}
        </Checkbox>
      ))}
      <p className="text-sm text-muted">
        An issue that is on none of these still comes to you, unless you unsubscribe.
      </p>
      <SubmitButton sending={saving.isPending} busyLabel="Saving...">
        Save my choices
      </SubmitButton>
    </form>
  );
}

export function Component(): ReactNode {
  const token = useLinkToken();
  const query = useQuery({
    queryKey: ["preferences", token],
    queryFn: () => read(route.$get({ query: { token } })),
    meta: { ofTheLink: true },
  });
  return (
    <CardPage title="Choose your topics" intro="Tick what you want to hear about.">
      <Loaded query={query}>
        {({ subscribed, topics }) =>
          subscribed ? (
            <>
              {topics.length > 0 ? (
                <TopicChoices token={token} topics={topics} />
              ) : (
                <Notice>Our newsletter has no topics at present.</Notice>
              )}
              <ButtonLink to={paths.newsletter.unsubscribe()} state={{ token }} variant="quiet">
                Unsubscribe from all of it
              </ButtonLink>
            </>
          ) : (
            <>
              <Notice>You do not take our newsletter, so there is nothing to choose.</Notice>
              <ButtonLink to={paths.newsletter.form}>Subscribe</ButtonLink>
            </>
          )
        }
      </Loaded>
    </CardPage>
  );
}
