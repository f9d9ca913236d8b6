import type { InferResponseType } from "hono/client";
import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { Permission } from "#contracts/permissions.ts";
import type { api } from "#web/lib/api.ts";
import type { Attention } from "#web/lib/attention.ts";
import type { Part } from "./parts.ts";
import type { Screen } from "./screens.ts";

type ContactApi = (typeof api.admin.contacts)[":id"];
export type Happening = InferResponseType<ContactApi["timeline"]["$get"]>["items"][number];
type Lead = InferResponseType<(typeof api.admin.leads)[":id"]["$get"]>;

export type ContactPanel = ComponentType<{ contact: InferResponseType<ContactApi["$get"]> }>;
/** Beside the title, under it, above the timeline, or below the details. */
export type ContactPlace = "actions" | "notices" | "main" | "side";

export interface AdminLink {
  /** `tabs` are above the groups, and stay in view on a phone. */
  group: "tabs" | "Leads" | "Clients" | "Marketing" | "Events" | "Website" | "Operations" | "Access";
  order: number;
  label: string;
  path: string;
  icon: LucideIcon;
  /** Which of the counts that need attention to show beside it. */
  badge?: keyof Attention;
}

export interface TimelineWording {
  name: string;
  icon: LucideIcon;
  /** Where the whole record is. */
  details?: (id: string) => string;
  /** Stands out, as a record with `details` does. */
  fromThem?: boolean;
  /** In place of its plain text. It may be lazy. */
  Body?: ComponentType<Happening>;
}

/** A feature's `manifest.admin.ts`. Only addresses under /admin load it, so its screens must be there. */
export interface AdminManifest {
  /** A link is shown to those who may open its screen. */
  screens?: (Screen & { needs: Permission })[];
  links?: AdminLink[];
  /** Above every admin screen. */
  Banner?: ComponentType<{ attention: Attention | undefined }>;
  /** On the admin home, under what is waiting. It may be lazy. */
  TodayPanel?: ComponentType;
  contactPanels?: (Part<ContactPanel> & { place: ContactPlace })[];
  /** On a company's page: its wide column, or beside that. */
  companyPanels?: (Part<ComponentType<{ companyId: string }>> & { place: "main" | "side" })[];
  /** On a deal's page. */
  dealPanels?: Part<ComponentType<{ dealId: string }>>[];
  timeline?: Partial<Record<Happening["kind"], TimelineWording>>;
  /** At the foot of an open lead's dialog. */
  leadActions?: Part<ComponentType<{ lead: Lead }>>[];
}

export const adminManifests = Object.values(
  import.meta.glob<AdminManifest>("../features/*/manifest.admin.ts", { eager: true, import: "manifest" }),
);
