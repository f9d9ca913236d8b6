import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { deviceName, SessionRows } from "#web/features/accounts/session-rows.tsx";
import { api, read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Loaded } from "#web/ui/states.tsx";

const route = api.admin.people[":id"].sessions;

interface Props {
  person: { id: string; fullName: string };
  onClose: () => void;
}

export function SessionsDialog({ person: { id, fullName }, onClose }: Props): ReactNode {
  const query = useQuery({ queryKey: ["sessions", id], queryFn: () => read(route.$get({ param: { id } })) });
  const end = useAction({
    run: (sessionId: string | null) =>
      read(
        sessionId
          ? route[":sessionId"].$delete({ param: { id, sessionId } })
          : route.$delete({ param: { id } }),
      ),
    success: { title: "Signed out" },
    failure: "No session was ended",
  });
  const others = query.data?.items.some(({ current }) => !current);
  return (
    <Dialog
      title={`Where ${fullName} is signed in`}
      description="They can sign in again, and their API tokens go on working. To shut someone out, change their role or remove them."
      onClose={onClose}
      footer={
        others && (
          <Button variant="danger" small disabled={end.isPending} onClick={() => end.mutate(null)}>
            End all
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(sessions) => (
          <SessionRows
            {...sessions}
            end={(session) => (
              <Button
                variant="secondary"
                small
                aria-label={`End: ${deviceName(session)}`}
                disabled={end.isPending}
                onClick={() => end.mutate(session.id)}
              >
                End
              </Button>
            )}
          />
        )}
      </Loaded>
    </Dialog>
  );
}
