import type { ReactNode } from "react";

interface Props {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A titled part of an admin or account screen. */
export function Panel({ title, description, actions, children }: Props): ReactNode {
  return (
    <section
      aria-label={title}
      className="card grid min-w-0 grid-cols-1 content-start gap-4 rounded-xl p-4 sm:p-6"
    >
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div className={description ? "min-w-0 flex-1 basis-48" : "min-w-0 flex-auto"}>
          <h2 className="font-semibold">{title}</h2>
          {description && <p className="mt-1 max-w-2xl text-sm text-muted">{description}</p>}
        </div>
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
