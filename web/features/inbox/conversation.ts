import { useQuery, useQueryClient } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import { useEffect, useRef } from "react";
import { beforeAnything } from "#contracts/inbox.ts";
import { contactApi } from "#web/features/contacts/contact.tsx";
import { read } from "#web/lib/api.ts";

export type Conversation = InferResponseType<typeof contactApi.conversation.$get>;

/** The newest thing that a writer should know of: from the person, or from a colleague. */
export const newestOf = ({ newestId, colleague }: Conversation): string =>
  [newestId, colleague?.id].reduce<string>((newest, id) => (id && id > newest ? id : newest), beforeAnything);

/** It is asked for again every few seconds, and whatever it finds is put on the timeline. */
export function useConversation(id: string) {
  const client = useQueryClient();
  const query = useQuery({
    queryKey: ["conversation", id],
    queryFn: () => read(contactApi.conversation.$get({ param: { id } })),
    refetchInterval: 15_000,
  });
  const news = query.data && `${newestOf(query.data)} ${query.data.waiting}`;
  const shown = useRef(news);
  useEffect(() => {
    if (shown.current && shown.current !== news) void client.invalidateQueries({}, { cancelRefetch: false });
    shown.current = news;
  }, [news, client]);
  return query;
}
