import { CircleAlert, Inbox, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { ApiError } from "#web/lib/api.ts";
import { Button } from "./button.tsx";

const frame = "grid place-items-center content-center gap-3 px-6 py-16 text-center text-sm text-muted";

export function Loading(): ReactNode {
  return (
    <div role="status" className={frame}>
      <LoaderCircle size={22} className="animate-spin text-accent" />
      Loading...
    </div>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={frame}>
      <Inbox size={24} />
      {children}
    </div>
  );
}

export function Failed({ error, retry }: { error: Error; retry: () => void }): ReactNode {
  // A bad link or a missing record would only be refused again.
  const final = error instanceof ApiError && [400, 404].includes(error.status);
  return (
    <div role="alert" className={frame}>
      <CircleAlert size={24} className="text-danger" />
      {error.message}
      {!final && (
        <Button variant="secondary" small onClick={() => retry()}>
          Try again
        </Button>
      )}
    </div>
  );
}

interface Query<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch: () => unknown;
}

/** A query's loading and failed states. Data that is already here outlasts a failed refresh. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failed error={query.error} retry={query.refetch} /> : <Loading />;
}
