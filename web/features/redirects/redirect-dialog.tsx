import type { ReactNode } from "react";
import { type Redirect, revisedRedirectSchema } from "#contracts/redirects.ts";
import { api, read } from "#web/lib/api.ts";
import { TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";

interface Props {
  /** It is changed if it has an id, and otherwise a new one is started from it. */
  redirect: Partial<Redirect & { id: string; version: number }>;
  onClose: () => void;
}

const asAddress = { inputMode: "url", autoCapitalize: "none", spellCheck: false } as const;

export function RedirectDialog({ redirect: { id, ...redirect }, onClose }: Props): ReactNode {
  return (
    <FormDialog
      title={id ? "Edit redirect" : "New redirect"}
      description="Visitors and search engines are told that the page has moved for good."
      schema={revisedRedirectSchema}
      defaults={{ from: "", to: "", version: 0, ...redirect }}
      keepAs={`redirect:${id ?? `new:${redirect.from ?? ""}`}`}
      amends
      submitLabel="Save redirect"
      failure="The redirect was not saved"
      onClose={onClose}
      send={async (json, { headers, savedId = id }) => {
        const { redirects } = api.admin;
        if (savedId) await read(redirects[":id"].$put({ param: { id: savedId }, json }, { headers }));
        else await read(redirects.$post({ json }, { headers }));
        return { title: "Redirect saved" };
      }}
    >
      {({ field }) => (
        <>
          <TextField
            label="Old address"
            hint="A path such as /our-team, or the whole address."
            {...asAddress}
            {...field("from")}
          />
          <TextField
            label="New address"
            hint="A path on this site, or another site's address."
            {...asAddress}
            {...field("to")}
          />
        </>
      )}
    </FormDialog>
  );
}
