import { CalendarCheck, CalendarClock, CalendarCog, CalendarRange } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.consultations(),
      title: "Consultations",
      needs: "leads:read",
      lazy: () => import("./screens/consultations.tsx"),
    },
    {
      path: adminPaths.availability,
      title: "Availability",
      needs: "calendar:read",
      lazy: () => import("./screens/availability.tsx"),
    },
    {
      path: adminPaths.week,
      title: "Team week",
      needs: "calendar:read",
      lazy: () => import("./screens/week.tsx"),
    },
    {
      path: adminPaths.myCalendar,
      title: "My calendar",
      needs: "calendar:read",
      lazy: () => import("./screens/my-calendar.tsx"),
    },
  ],
  links: [
    {
      group: "tabs",
      order: 30,
      label: "Consultations",
      path: adminPaths.consultations(),
      icon: CalendarCheck,
    },
    {
      group: "Leads",
      order: 38,
      label: "Team week",
      path: adminPaths.week,
      icon: CalendarRange,
      badge: "bookingsWithNoConsultant",
    },
    { group: "Leads", order: 39, label: "My calendar", path: adminPaths.myCalendar, icon: CalendarCog },
    { group: "Leads", order: 40, label: "Availability", path: adminPaths.availability, icon: CalendarClock },
  ],
  timeline: {
    consultation: { name: "Consultation request", icon: CalendarCheck, details: adminPaths.consultations },
  },
  leadActions: [
    { order: 10, load: async () => (await import("./consultation-actions.tsx")).ConsultationActions },
  ],
};
