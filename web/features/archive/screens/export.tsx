import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import { archiveLinkMinutes } from "#contracts/archive.ts";
import { AddFactorLink } from "#web/features/accounts/second-factor-detour.tsx";
import { useSession } from "#web/features/accounts/session.ts";
import { ProofDialog } from "#web/features/accounts/settings/factor-dialogs.tsx";
import { api, read } from "#web/lib/api.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { Facts } from "#web/ui/facts.tsx";
import { Checkbox } from "#web/ui/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Screen } from "#web/ui/screen.tsx";

interface Prepared {
  parts: { url: string }[];
  withClients: boolean;
  until: number;
}

export function Component(): ReactNode {
  const user = useSession();
  // In the history's entry, so that a reload does not mean giving the password again.
  const [navigate, kept] = [useNavigate(), useLocation().state as Prepared | null];
  const prepared = kept && kept.until > Date.now() ? kept : null;
  const [withClients, setWithClients] = useState(prepared?.withClients ?? false);
  const parts = prepared?.withClients === withClients ? prepared.parts : [];
  const dialog = (close: () => void): ReactNode => (
    <ProofDialog
      title="Export everything"
      description={`It is logged, and the team is told by mail. Clients' files and findings are ${withClients ? "included" : "left out"}.`}
      submitLabel="Prepare the download"
      onClose={close}
      send={async (proof) => {
        const until = Date.now() + archiveLinkMinutes * 60_000;
        const { parts } = await read(api.admin.export.$post({ json: { ...proof, withClients } }));
        const state: Prepared = { parts, withClients, until };
        return void navigate(".", { state, replace: true, preventScrollReset: true });
      }}
    />
  );
  return (
    <Screen
      title="Export everything"
      description="All that the site holds, in formats that other programs read. Nothing is deleted."
    >
      <div className="grid max-w-3xl grid-cols-1 gap-6">
        <Panel
          title="What you get"
          description="A ZIP file. It is not encrypted, so keep it as you would the site."
        >
          <Facts
            facts={{
              "As CSV":
                "Contacts, leads, mail, bookings, deals, proposals, invoices, webinars, newsletters, visits and the audit log",
              "As Markdown": "Pages, articles, whitepapers and case studies",
              "As they are": "Images, PDFs and mail attachments",
              "Left out":
                "Passwords, keys and tokens, earlier revisions, and conversations with the assistant",
            }}
          />
          <Checkbox
            disabled={!user?.enrolled}
            checked={withClients}
            onChange={({ target }) => setWithClients(target.checked)}
          >
            <span className="font-medium text-strong">Include clients' files and findings,</span> decrypted.
            Each company's access log will show that you took them.
          </Checkbox>
          <Notice tone="warning">
            {!user?.enrolled && (
              <>
                Any export needs a second factor. <AddFactorLink from="Export everything" /> first.
              </>
            )}
          </Notice>
          <DialogButton
            className="justify-self-start"
            variant={parts.length > 0 ? "secondary" : "primary"}
            disabled={!user?.enrolled}
            dialog={dialog}
          >
            Export everything
          </DialogButton>
        </Panel>
        <div role="status">
          {parts.length > 0 && (
            <Panel
              title="Your download"
              description={`${parts.length > 1 ? "It is large, so it comes in parts. Each link" : "The link"} works for ${archiveLinkMinutes} minutes, in this browser only. If one breaks off, press it again.`}
            >
              <div className="flex flex-wrap gap-2">
                {parts.map(({ url }, at) => (
                  <a key={url} href={url} download className={buttonClass()}>
                    <Download size={17} />{" "}
                    {parts.length > 1 ? `Part ${at + 1} of ${parts.length}` : "Download the ZIP file"}
                  </a>
                ))}
              </div>
            </Panel>
          )}
        </div>
      </div>
    </Screen>
  );
}
