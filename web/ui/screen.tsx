import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";

interface Props {
  title: string;
  /** The screen that this one is part of. */
  under?: [label: string, to: string];
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** The frame of an admin screen. */
export function Screen({ title, under, description, actions, children }: Props): ReactNode {
  return (
    <>
      <div className="mb-6 flex flex-wrap items-end justify-between gap-4">
        <div className="min-w-0">
          {under && (
            <Link
              to={under[1]}
              className="mb-1 flex w-fit items-center gap-1 text-sm text-muted wrap-anywhere hover:text-strong"
            >
              <ChevronLeft size={16} /> {under[0]}
            </Link>
          )}
          <h1 className="text-2xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
          {description && <p className="mt-1 max-w-2xl text-sm text-muted">{description}</p>}
        </div>
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </div>
      <div className="grid grid-cols-1 gap-6">{children}</div>
    </>
  );
}
