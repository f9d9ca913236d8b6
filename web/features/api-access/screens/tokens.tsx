import type { InferResponseType } from "hono/client";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { useCan } from "#web/features/accounts/require-permission.tsx";
import { TokenDialog } from "#web/features/api-access/token-dialog.tsx";
import { api, read } from "#web/lib/api.ts";
import { longDate, longDateTime } from "#web/lib/dates.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Button } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { Stacked } from "#web/ui/data-table.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Secret } from "#web/ui/secret.tsx";

const route = api.admin.tokens;
type Token = InferResponseType<typeof route.$get>["items"][number];

function Revoke({ id, name }: Token): ReactNode {
  const revoke = useAction({
    run: () => read(route[":id"].$delete({ param: { id } })),
    success: { title: "Token revoked" },
    failure: "The token was not revoked",
  });
  return (
    <ConfirmButton
      variant="quiet"
      small
      disabled={revoke.isPending}
      question={`Revoke ${name}?`}
      consequence="Whatever uses it stops working at once. This cannot be undone."
      confirmLabel="Revoke the token"
      onConfirm={() => revoke.mutate()}
    >
      Revoke
    </ConfirmButton>
  );
}

const expiry = ({ expiresAt }: Token): ReactNode =>
  new Date(expiresAt) > new Date() ? longDate(expiresAt) : <Badge tone="warning">Expired</Badge>;

export function Component(): ReactNode {
  const [made, setMade] = useState<{ name: string; token: string }>();
  const seesAll = useCan("people:read");
  return (
    <Screen
      title="API tokens"
      description={
        <>
          For scripts that use{" "}
          <Link to={adminPaths.reference} className="link">
            the API
          </Link>
          .{" "}
          {seesAll ? "As an owner, you see everyone's." : "These are yours. Owners can see and revoke them."}
        </>
      }
      actions={
        <DialogButton small dialog={(close) => <TokenDialog onMade={setMade} onClose={close} />}>
          <Plus size={16} /> Make a token
        </DialogButton>
      }
    >
      {made && (
        <Panel
          title={`Your new token: ${made.name}`}
          description={
            <>
              Copy it now: it is not shown again. Send it in the header <code>Authorization: Bearer</code>.
            </>
          }
          actions={
            <Button small onClick={() => setMade(undefined)}>
              I have saved it
            </Button>
          }
        >
          <Secret value={made.token} />
        </Panel>
      )}
      <PagedList
        noun="tokens"
        load={(query) => read(route.$get({ query }))}
        empty="No tokens found."
        columns={[
          { heading: "Name", cell: (token) => <Stacked main={token.name} detail={token.maker} /> },
          {
            heading: "Scopes",
            className: "max-md:col-span-2 md:w-1/3",
            cell: ({ scopes }) => <code className="text-xs">{scopes.join(" ")}</code>,
          },
          {
            heading: "Last used",
            cell: ({ lastUsedAt }) => (lastUsedAt ? longDateTime(lastUsedAt) : "Never"),
          },
          { heading: "Expires", cell: expiry },
          { cell: (token) => <Revoke {...token} /> },
        ]}
      />
    </Screen>
  );
}
