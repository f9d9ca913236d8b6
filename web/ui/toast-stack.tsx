import { CircleAlert, CircleCheck, X } from "lucide-react";
import { Toast } from "radix-ui";
import type { ReactNode } from "react";
import type { ShownToast } from "#web/lib/toast.tsx";

export function ToastStack({
  toasts,
  dismiss,
}: {
  toasts: ShownToast[];
  dismiss: (id: number) => void;
}): ReactNode {
  return (
    <Toast.Provider duration={8000}>
      {toasts.map(({ id, title, description, tone }) => (
        <Toast.Root
          key={id}
          onOpenChange={() => dismiss(id)}
          className="card appear pointer-events-auto flex gap-3 rounded-xl p-4 shadow-float"
        >
          {tone ? (
            <CircleAlert size={20} className="text-danger" />
          ) : (
            <CircleCheck size={20} className="text-accent" />
          )}
          <div className="min-w-0 flex-1 text-sm">
            <Toast.Title className="font-semibold">{title}</Toast.Title>
            {description && (
              <Toast.Description className="mt-0.5 text-muted">{description}</Toast.Description>
            )}
          </div>
          <Toast.Close
            aria-label="Dismiss"
            className="-m-1 grid size-7 place-items-center rounded-md text-muted hover:text-strong"
          >
            <X size={16} />
          </Toast.Close>
        </Toast.Root>
      ))}
      {/* On a phone the foot of the screen holds the button that a failure asks to press again. */}
      <Toast.Viewport
        data-toasts
        className="pointer-events-none fixed right-0 z-60 grid w-full max-w-md grid-cols-1 gap-2 p-4 outline-none max-sm:top-16 sm:bottom-0 print:hidden"
      />
    </Toast.Provider>
  );
}
