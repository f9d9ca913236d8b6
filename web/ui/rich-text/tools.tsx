import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import { Toolbar } from "radix-ui";
import type { ReactNode } from "react";

/** One stop for the Tab key. The arrow keys move along it. */
export function Tools({
  label,
  className,
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Toolbar.Root
      aria-label={label}
      className={clsx("flex flex-wrap items-center gap-y-0.5 bg-sunken p-1", className)}
    >
      {children}
    </Toolbar.Root>
  );
}

interface Props {
  name: string;
  /** Without one, the name is shown. */
  icon?: LucideIcon;
  pressed?: boolean | undefined;
  unavailable?: boolean;
  className?: string;
  onPress: () => void;
}

export function Tool({ name, icon: Icon, pressed, unavailable, className, onPress }: Props): ReactNode {
  return (
    <Toolbar.Button
      title={Icon && name}
      aria-pressed={pressed}
      // Not `disabled`, which would drop the focus when the last step is undone.
      aria-disabled={unavailable || undefined}
      className={clsx(
        "relative grid h-8 min-w-7.5 place-items-center rounded-md text-sm text-muted -outline-offset-2 hover:bg-strong/6 hover:text-strong aria-disabled:opacity-40 aria-pressed:bg-accent/15 aria-pressed:text-strong",
        !Icon && "px-2",
        className,
      )}
      // The text keeps its selection, and a phone its keyboard.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => unavailable || onPress()}
    >
      {Icon && <Icon size={17} />}
      <span className={Icon && "sr-only"}>{name}</span>
    </Toolbar.Button>
  );
}
