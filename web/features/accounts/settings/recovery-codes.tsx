import { Download } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { unsavedCodes } from "#web/features/accounts/session.ts";
import { saveFile } from "#web/lib/download.ts";
import { firm } from "#web/lib/site.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Secret } from "#web/ui/secret.tsx";

/** In the page, where a stray click or Escape cannot dismiss them as it would a dialog. */
export function RecoveryCodes({ codes }: { codes: string[] }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => void frame.current?.scrollIntoView({ block: "center" }), []);
  const text = codes.join("\n");
  const save = (): void =>
    saveFile(
      "recovery-codes.txt",
      new Blob([`${firm().name} recovery codes\n\n${text}\n`], { type: "text/plain" }),
    );
  return (
    <div ref={frame} className="grid grid-cols-1 gap-3">
      <Notice tone="warning">
        <strong className="font-medium">Save these recovery codes now.</strong> Each signs you in once, with
        your password, if you lose your phone or your passkey. We cannot show them again.
      </Notice>
      <Secret value={text} />
      <div className="flex flex-wrap justify-end gap-2">
        <Button variant="secondary" small onClick={save}>
          <Download size={16} /> Download
        </Button>
        <Button small onClick={() => unsavedCodes.set(undefined)}>
          I have saved them
        </Button>
      </div>
    </div>
  );
}
