import { Hono } from "hono";
import { tokenSchema } from "#contracts/fields.ts";
import {
  acceptSchema,
  declineSchema,
  proposalBytes,
  proposalQuestionSchema,
  proposalSchema,
  revisedProposalSchema,
  templateQuerySchema,
  templateSchema,
  totalsOf,
} from "#contracts/proposals.ts";
import type { PublicEnv, SignedInEnv } from "#worker/platform/http/context.ts";
import { rateLimit } from "#worker/platform/http/guards.ts";
import { saveOnce } from "#worker/platform/http/save-once.ts";
import { senderOf } from "#worker/platform/http/sender.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import {
  acceptProposal,
  askAboutProposal,
  declineProposal,
  downloadByLink,
  viewProposal,
} from "./answer-proposal.ts";
import { downloadProposal } from "./document.ts";
import { invoiceProposal, listProposals, proposalForStaff, readProposal } from "./read-proposals.ts";
import { filledTemplate, loadTemplate, resetTemplate, saveTemplate } from "./templates.ts";
import {
  addProposal,
  discardProposal,
  resendProposal,
  reviseProposal,
  withdrawProposal,
} from "./write-proposal.ts";

const limited = rateLimit("AUTH_LIMIT");

export const proposalRoutes = new Hono<PublicEnv>()
  .get("/", limited, query(tokenSchema), async (c) =>
    c.json(await viewProposal(c.var.runtime, c.req.valid("query").token)),
  )
  .get("/pdf", rateLimit("TOOL_LIMIT"), query(tokenSchema), (c) =>
    downloadByLink(c.var.runtime, c.req.valid("query").token),
  )
  .post("/accept", limited, jsonBody(acceptSchema), async (c) =>
    c.json(await acceptProposal(c.var.runtime, c.req.valid("json"))),
  )
  .post("/decline", limited, jsonBody(declineSchema), async (c) => {
    await declineProposal(c.var.runtime, c.req.valid("json"));
    return c.json({ state: "declined" });
  })
  .post("/questions", limited, jsonBody(proposalQuestionSchema), async (c) =>
    c.json({ id: await askAboutProposal(c.var.runtime, c.req.valid("json"), await senderOf(c)) }, 201),
  );

export const proposalAdminRoutes = new Hono<SignedInEnv>()
  .get("/deals/:id/proposals", async (c) => c.json(await listProposals(c.var.runtime.db, c.req.param("id"))))
  .get("/deals/:id/proposal-template", async (c) =>
    c.json(await filledTemplate(c.var.runtime.db, c.req.param("id"))),
  )
  .post("/deals/:id/proposals", jsonBody(proposalSchema, proposalBytes), async (c) => {
    const [dealId, proposal] = [c.req.param("id"), c.req.valid("json")];
    const id = await saveOnce(c, {
      content: { dealId, ...proposal },
      store: (save) => addProposal(save, dealId, proposal),
      recall: (id) => id,
    });
    const { netMinor, taxMinor, totalMinor } = totalsOf(proposal);
    return c.json({ id, netMinor, taxMinor, totalMinor }, 201);
  })
  .get("/proposals/:id", async (c) => c.json(await proposalForStaff(c.var, c.req.param("id"))))
  .get("/proposals/:id/pdf", async (c) => {
    const { proposal, document } = await readProposal(c.var, c.req.param("id"));
    return downloadProposal(c.var.runtime, proposal, document);
  })
  .put("/proposals/:id", jsonBody(revisedProposalSchema, proposalBytes), async (c) => {
    const [id, proposal] = [c.req.param("id"), c.req.valid("json")];
    await saveOnce(c, {
      content: { id, ...proposal, version: null },
      store: (save) => reviseProposal(save, id, proposal),
      recall: () => id,
    });
    return c.json({ id });
  })
  .delete("/proposals/:id", async (c) => {
    await discardProposal(c.var, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  })
  .post("/proposals/:id/withdraw", async (c) => {
    await withdrawProposal(c.var, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  })
  .post("/proposals/:id/resend", async (c) =>
    c.json({ to: await resendProposal(c.var, c.req.param("id")) }, 202),
  )
  .get("/proposal-template", query(templateQuerySchema), async (c) =>
    c.json(await loadTemplate(c.var.runtime.db, c.req.valid("query").service)),
  )
  .put("/proposal-template", jsonBody(templateSchema, proposalBytes), async (c) => {
    const template = c.req.valid("json");
    await saveOnce(c, {
      content: { ...template, version: null },
      store: (save) => saveTemplate(save, template),
      recall: () => undefined,
    });
    return c.json(await loadTemplate(c.var.runtime.db, template.service));
  })
  .delete("/proposal-template", query(templateQuerySchema), async (c) => {
    await resetTemplate(c.var, c.req.valid("query").service);
    return c.json({ reset: true });
  });

export const proposalInvoiceRoutes = new Hono<SignedInEnv>().post("/proposals/:id/invoice", async (c) => {
  const id = c.req.param("id");
  const invoice = await saveOnce<{ id: string; number?: string }>(c, {
    content: { id },
    store: (save) => invoiceProposal(save, id),
    recall: (id) => ({ id }),
  });
  return c.json(invoice, 201);
});
