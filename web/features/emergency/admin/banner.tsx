import { Siren } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { Attention } from "#web/lib/attention.ts";

export function EmergencyBanner({ attention }: { attention: Attention | undefined }): ReactNode {
  const open = attention?.openEmergencies ?? 0;
  if (useLocation().pathname === adminPaths.emergencies) return null;
  // The region is always there, since a screen reader announces only changes to one that it knows.
  return (
    <div aria-live="assertive" className="sticky top-0 z-30 bg-danger text-page">
      {open > 0 && (
        <Link
          to={adminPaths.emergencies}
          className="mx-auto flex max-w-7xl items-center gap-3 px-4 py-3 text-sm font-medium -outline-offset-4 outline-page sm:px-8"
        >
          <Siren size={18} />
          <span className="flex-1">
            {open === 1 ? "An emergency is" : `${open.toLocaleString("en")} emergencies are`} waiting to be
            acknowledged
          </span>
          <span className="underline underline-offset-3">View</span>
        </Link>
      )}
    </div>
  );
}
