import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import { api, read } from "./api.ts";

export type Attention = InferResponseType<typeof api.admin.attention.$get>;

export function useAttention(enabled = true): UseQueryResult<Attention> {
  return useQuery({
    queryKey: ["attention"],
    queryFn: () => read(api.admin.attention.$get()),
    enabled,
    refetchInterval: 60_000,
  });
}
