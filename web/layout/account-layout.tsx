import "#web/styles/screens.css";
import { QueryClientProvider } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Outlet } from "react-router-dom";
import { WithTokenHidden } from "#web/lib/link-token.tsx";
import { queryClient } from "#web/lib/query-client.ts";

export function Component(): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      <WithTokenHidden>
        <Outlet />
      </WithTokenHidden>
    </QueryClientProvider>
  );
}
