import { Phone } from "lucide-react";
import type { ReactNode } from "react";
import { emergencyNumber } from "#contracts/firm-wording.ts";
import { telHref } from "#contracts/tel-href.ts";
import { firm } from "#web/lib/site.ts";
import { buttonClass } from "#web/ui/button.tsx";

export function CallButton(look: Parameters<typeof buttonClass>[0] & object): ReactNode {
  return (
    <a href={telHref(emergencyNumber(firm()))} className={buttonClass(look)}>
      <Phone size={18} /> Call {emergencyNumber(firm())}
    </a>
  );
}
