import type { ComponentType, ReactNode } from "react";
import type { Part } from "./parts.ts";
import type { Screen } from "./screens.ts";

export interface UpcomingEvent {
  id: string;
  title: string;
  startsAt: string;
}

/** What a feature shows on a client's dashboard. */
export interface DashboardPart {
  tab: { name: string; content: ReactNode };
  /** On the overview. */
  Card?: ComponentType;
  /** For the overview's one list of events, whose button is the first feature's `action`. */
  upcoming?: {
    order: number;
    action: [label: string, to: string];
    withEvents: (draw: (events: UpcomingEvent[]) => ReactNode) => ReactNode;
  };
}

/** A feature's `manifest.account.ts`: what a client sees once signed in, or by a link in a mail. */
export interface AccountManifest {
  screens?: Screen[];
  dashboard?: Part<DashboardPart>;
  /** Above the dashboard's tabs. */
  dashboardLead?: Part<ComponentType>;
  /** Below the account's own settings. */
  settingsPanels?: Part<ComponentType>[];
}

export const accountManifests = Object.values(
  import.meta.glob<AccountManifest>("../features/*/manifest.account.ts", { eager: true, import: "manifest" }),
);
