import { CircleCheck, CircleX, FileText, MessageCircleQuestion } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

const needs = "deals:read";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.proposal(":dealId", "new"),
      title: "New proposal",
      needs,
      lazy: () => import("./screens/new-proposal.tsx"),
    },
    {
      path: adminPaths.proposal(":dealId", ":id"),
      title: "Proposal",
      needs,
      lazy: () => import("./screens/staff-proposal.tsx"),
    },
    {
      path: adminPaths.proposalTemplates,
      title: "Proposal templates",
      needs,
      lazy: () => import("./screens/templates.tsx"),
    },
  ],
  dealPanels: [{ order: 10, load: async () => (await import("./deal-proposals.tsx")).DealProposals }],
  timeline: {
    "proposal-sent": { name: "Proposal sent", icon: FileText },
    "proposal-withdrawn": { name: "Proposal withdrawn", icon: CircleX },
    "proposal-question": { name: "Question about a proposal", icon: MessageCircleQuestion, fromThem: true },
    "proposal-declined": { name: "Proposal declined", icon: CircleX, fromThem: true },
    "proposal-accepted": { name: "Proposal accepted", icon: CircleCheck, fromThem: true },
  },
};
