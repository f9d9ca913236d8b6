import { useQuery } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { api, read } from "#web/lib/api.ts";
import { Badge } from "#web/ui/badge.tsx";

export const issuesApi = api.admin.newsletter.issues;

export type Issue = InferResponseType<(typeof issuesApi)[":id"]["$get"]>;

export function useAudience(query: { segmentId?: string; topicId?: string } = {}) {
  return useQuery({
    queryKey: ["audience", query],
    queryFn: () => read(api.admin.newsletter.audience.$get({ query })),
  }).data;
}

export const topicsApi = api.admin.newsletter.topics;
export const useTopics = () =>
  useQuery({ queryKey: ["newsletter topics"], queryFn: () => read(topicsApi.$get()) });

export const subscribersInWords = (total: number): string =>
  `${total.toLocaleString("en")} ${total === 1 ? "subscriber" : "subscribers"}`;

const badges = {
  draft: <Badge>Draft</Badge>,
  scheduled: <Badge tone="warning">Scheduled</Badge>,
  sending: <Badge tone="warning">Sending</Badge>,
  failed: <Badge tone="danger">Some failed</Badge>,
  stopped: <Badge>Stopped</Badge>,
  sent: <Badge tone="accent">Sent</Badge>,
};

export function IssueBadge({ state }: Pick<Issue, "state">): ReactNode {
  return badges[state];
}
