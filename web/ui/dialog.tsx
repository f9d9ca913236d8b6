import { clsx } from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useState } from "react";

interface Props {
  title: string;
  description?: ReactNode;
  onClose: () => void;
  /** Width and height limits. */
  className?: string;
  footer?: ReactNode;
  children?: ReactNode;
}

const firstField = "form :is(input, select, textarea):not([type=hidden], [readonly], [tabindex], :disabled)";

/** Open for as long as it is rendered. */
export function Dialog({
  title,
  description,
  onClose,
  className = "max-h-[90dvh] max-w-xl",
  footer,
  children,
}: Props): ReactNode {
  // Radix returns focus to its own trigger, and these dialogs are opened by any button.
  const [opener] = useState(() => document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 grid grid-cols-1 place-items-center bg-ink/70 p-3 backdrop-blur-xs">
          <Radix.Content
            className={clsx("card appear flex w-full flex-col shadow-float", className)}
            {...(description ? {} : { "aria-describedby": undefined })}
            onOpenAutoFocus={(event) => {
              // Radix would choose Close, where typing and Enter throw the form away.
              const field = (event.target as Element).querySelector<HTMLElement>(firstField);
              field?.focus({ preventScroll: true });
              if (field === document.activeElement) event.preventDefault();
            }}
            onCloseAutoFocus={() =>
              ((opener?.isConnected ? opener : document.getElementById("main")) as HTMLElement).focus({
                preventScroll: true,
              })
            }
            onInteractOutside={(event) => {
              // A stray click must not throw away a form, and dismissing a toast is not leaving.
              const onToast = event.target instanceof Element && event.target.closest("[data-toasts]");
              if (onToast || document.querySelector("[role=dialog] form")) event.preventDefault();
            }}
          >
            <div className="flex items-start gap-4 border-b p-5 sm:px-6">
              <div className="min-w-0 flex-1">
                <Radix.Title className="text-xl font-semibold tracking-tight">{title}</Radix.Title>
                {description && (
                  <Radix.Description className="mt-1 text-sm text-muted">{description}</Radix.Description>
                )}
              </div>
              <Radix.Close
                aria-label="Close"
                className="-m-1.5 grid size-9 place-items-center rounded-lg text-muted hover:bg-strong/6"
              >
                <X size={18} />
              </Radix.Close>
            </div>
            {children && (
              // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
              <div tabIndex={0} className="overflow-y-auto p-5 -outline-offset-2 sm:p-6">
                {children}
              </div>
            )}
            {footer && (
              <div className="flex flex-wrap justify-end gap-2 border-t p-4 max-sm:[&>.button]:grow sm:px-6">
                {footer}
              </div>
            )}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
