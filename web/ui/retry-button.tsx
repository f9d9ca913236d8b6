import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "./button.tsx";

interface Props {
  requeue: () => Promise<unknown>;
  /** Where to see how it went. */
  outcome: string;
}

export function RetryButton({ requeue, outcome }: Props): ReactNode {
  const retry = useAction({
    run: requeue,
    success: { title: "Queued again", description: outcome },
    failure: "Error retrying the delivery",
  });
  return (
    <Button variant="secondary" small disabled={retry.isPending} onClick={() => retry.mutate()}>
      <RotateCw size={15} /> Retry
    </Button>
  );
}
