import { CalendarCheck, CalendarClock, CalendarCog, CalendarRange } from "lucide-react";
import { paths } from "#contracts/paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: paths.admin.consultations(),
      title: "Consultations",
      needs: "leads:read",
      lazy: () => import("./screens/consultations.tsx"),
    },
    {
      path: paths.admin.availability,
      title: "Availability",
      needs: "calendar:read",
      lazy: () => import("./screens/availability.tsx"),
    },
    {
      path: paths.admin.week,
      title: "Team week",
      needs: "calendar:read",
      lazy: () => import("./screens/week.tsx"),
    },
    {
      path: paths.admin.myCalendar,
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
      path: paths.admin.consultations(),
      icon: CalendarCheck,
    },
    {
      group: "Leads",
      order: 38,
      label: "Team week",
      path: paths.admin.week,
      icon: CalendarRange,
      badge: "bookingsWithNoConsultant",
    },
    { group: "Leads", order: 39, label: "My calendar", path: paths.admin.myCalendar, icon: CalendarCog },
    { group: "Leads", order: 40, label: "Availability", path: paths.admin.availability, icon: CalendarClock },
  ],
  timeline: {
    consultation: { name: "Consultation request", icon: CalendarCheck, details: paths.admin.consultations },
  },
  leadActions: [
    { order: 10, load: async () => (await import("./consultation-actions.tsx")).ConsultationActions },
  ],
};
