import type { Summaries } from "#worker/platform/http/summaries.ts";

export const summaries: Summaries = {
  title: "Inbox",
  routes: {
    "GET /admin/inbox": "List the people who wait for a reply",
    "GET /admin/contacts/:id/conversation": "Read where a conversation stands",
    "POST /admin/contacts/:id/replies": "Send a reply",
    "POST /admin/contacts/:id/attachments": {
      does: "Upload a file for a reply",
      takes: "application/octet-stream",
    },
    "POST /admin/contacts/:id/take": "Assign a contact to oneself",
    "POST /admin/contacts/:id/no-reply-needed": "End a contact's wait without a reply",
    "PUT /admin/contacts/:id/snooze": "Snooze a contact, or wake them",
    "GET /admin/messages/:id": "Read a mail that came in",
    "GET /admin/attachments/:id": { does: "Download an attachment", answers: "application/octet-stream" },
    "GET /admin/me/signature": "Read one's signature",
    "PUT /admin/me/signature": "Save one's signature",
    "GET /admin/unsorted": "List mail that matched no one",
    "POST /admin/unsorted/:id/attach": "Put unsorted mail on a contact's timeline",
    "POST /admin/unsorted/:id/lead": "Make a lead of unsorted mail",
    "DELETE /admin/unsorted/:id": "Discard unsorted mail",
    "GET /admin/saved-replies": "List saved replies",
    "POST /admin/saved-replies": "Add a saved reply",
    "PUT /admin/saved-replies/:id": "Change a saved reply",
    "DELETE /admin/saved-replies/:id": "Delete a saved reply",
    "POST /dev/mail/:id/answer": "Answer a caught mail, on a local site",
  },
};
