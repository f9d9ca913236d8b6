import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { Link, type LinkProps, useLocation } from "react-router-dom";

interface Look {
  variant?: "primary" | "secondary" | "quiet" | "danger";
  small?: boolean;
  className?: string | undefined;
}

export function buttonClass({ variant = "primary", small, className }: Look = {}): string {
  return clsx("button", `button-${variant}`, small && "button-small", className);
}

interface ButtonProps extends Look, ComponentProps<"button"> {
  /** For a button that people press several times in a row, such as Next. */
  repeatable?: boolean;
}

export function Button({ variant, small, className, repeatable, onClick, ...props }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={buttonClass({ variant, small, className })}
      {...props}
      onClick={(event) => {
        // By the second half of a double click, another row's button may be under the pointer.
        if (event.detail > 1 && !repeatable) event.preventDefault();
        else onClick?.(event);
      }}
    />
  );
}

export function ButtonLink({ variant, small, className, ...props }: Look & LinkProps): ReactNode {
  const look = buttonClass({ variant, small, className });
  const jump = String(props.to).replace(useLocation().pathname, "");
  // Within a page, the router would drop the query, and with it the campaign that brought the visitor.
  if (jump[0] === "#")
    return (
      <a href={jump} className={look}>
        {props.children}
      </a>
    );
  return <Link className={look} {...props} />;
}

interface SubmitProps extends Look {
  sending: boolean;
  /** Shown while sending. */
  busyLabel: string;
  children: ReactNode;
}

export function SubmitButton({ sending, busyLabel, children, ...look }: SubmitProps): ReactNode {
  return (
    <Button type="submit" disabled={sending} {...look}>
      {sending ? busyLabel : children}
    </Button>
  );
}
