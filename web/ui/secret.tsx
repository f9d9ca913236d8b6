import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { toast } from "#web/lib/toast.tsx";
import { Button } from "./button.tsx";

/** Something to be copied elsewhere, and not to be shown about. */
export function Secret({ value }: { value: string }): ReactNode {
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(value).then(
      () => toast({ title: "Copied" }),
      () =>
        toast({ title: "Not copied", description: "Select the text and copy it by hand.", tone: "failure" }),
    );
  return (
    <div className="flex flex-wrap items-start gap-3 rounded-lg border bg-sunken p-3">
      <code className="min-w-fit flex-1 self-center text-sm whitespace-pre-wrap select-all wrap-anywhere">
        {value}
      </code>
      <Button variant="secondary" small onClick={copy}>
        <Copy size={15} /> Copy
      </Button>
    </div>
  );
}
