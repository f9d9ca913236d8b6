import type { Manifest } from "#worker/platform/manifest.ts";
import { countVisitorConversations, deleteOldVisitorConversations } from "./conversations.ts";
import { search } from "./faqs.ts";
import { conversations, exchanges, faqs } from "./tables.ts";

export const manifest: Manifest = {
  jobs: { deleteOldVisitorConversations },
  olderThan: { visitorChatDays: countVisitorConversations },
  search,
  archive: { tables: [{ table: faqs }] },
  personalData: [
    { table: faqs, columns: [], foundBy: {}, purpose: "Answers that staff have written" },
    {
      table: conversations,
      columns: [conversations.title],
      foundBy: { userId: conversations.userId },
      purpose: "Conversations with the assistant",
    },
    {
      table: exchanges,
      columns: [exchanges.question, exchanges.answer, exchanges.gist],
      foundBy: { parent: { column: exchanges.conversationId, table: conversations } },
      purpose: "What was asked and answered",
    },
  ],
};
