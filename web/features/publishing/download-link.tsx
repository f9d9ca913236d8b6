import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { toast } from "#web/lib/toast.tsx";
import { ButtonLink, buttonClass } from "#web/ui/button.tsx";
import type { Card } from "./publication.ts";

interface Props {
  paper: Card;
  small?: boolean;
  /** Where a draft's file is. */
  href?: string | undefined;
  children: ReactNode;
}

/** Absent if the paper has no file to offer. */
export function DownloadLink({ paper, small, href, children }: Props): ReactNode {
  if (!paper.file) return null;
  if (paper.gated && !href) {
    return (
      <ButtonLink to={`${paper.path}#get-the-paper`} small={small}>
        <Download size={17} /> Get the PDF
      </ButtonLink>
    );
  }
  const announce = (): void =>
    toast({
      title: `Download started: ${paper.title}`,
      description: "Your whitepaper PDF is being downloaded.",
    });
  return (
    <a href={href ?? `${paper.path}.pdf`} download className={buttonClass({ small })} onClick={announce}>
      <Download size={17} /> {children}
    </a>
  );
}
