import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Assistant",
  routes: {
    "POST /assistant/messages": "Ask the assistant",
    "POST /assistant/exchanges/:id/unhelpful": "Mark an answer as unhelpful",
    "GET /assistant/conversations": "List one's conversations",
    "GET /assistant/conversations/:id": "Read a conversation",
    "DELETE /assistant/conversations/:id": "Delete a conversation",
    "GET /admin/missed-questions": "List questions that found no answer",
    "POST /admin/missed-questions/dismiss": "Dismiss one",
    "GET /admin/faqs": "List FAQ answers",
    "POST /admin/faqs": "Add an FAQ answer",
    "PUT /admin/faqs/:id": "Change an FAQ answer",
    "DELETE /admin/faqs/:id": "Delete an FAQ answer",
  },
};
