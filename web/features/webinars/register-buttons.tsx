import { CalendarPlus } from "lucide-react";
import { lazy, type ReactNode } from "react";
import { firm } from "#web/lib/site.ts";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import type { Webinar } from "./webinar.ts";

const RegistrationDialog = lazy(() => import("./registration-dialog.tsx"));

export function RegisterButtons({ webinar }: { webinar: Webinar }): ReactNode {
  const which = <span className="sr-only">: {webinar.title}</span>;
  return (
    <>
      <DialogButton dialog={(close) => <RegistrationDialog webinar={webinar} onClose={close} />}>
        Register Now{which}
      </DialogButton>
      <DialogButton
        variant="secondary"
        dialog={(close) => <RegistrationDialog webinar={webinar} onClose={close} thenDownload />}
      >
        <CalendarPlus size={18} /> Add to Calendar{which}
      </DialogButton>
      <p className="hidden text-sm text-muted noscript:block">
        Registering needs JavaScript. Without it, write to {firm().email}.
      </p>
    </>
  );
}
