import type { ReactNode } from "react";

interface Props {
  title: ReactNode;
  detail: string;
  preview: string;
  /** Its buttons. */
  children: ReactNode;
}

export const refreshMs = 20_000;

export function ListRow({ title, detail, preview, children }: Props): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3 text-sm">
      <div className="grid min-w-0 flex-1 basis-72 grid-cols-1 gap-0.5">
        <p className="flex min-w-0 items-center gap-2 font-medium">{title}</p>
        <p className="truncate text-xs text-muted">{detail}</p>
        <p className="line-clamp-2 text-muted wrap-anywhere">{preview}</p>
      </div>
      <div className="flex flex-wrap gap-2">{children}</div>
    </li>
  );
}
