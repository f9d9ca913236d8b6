import { ReceiptText } from "lucide-react";
import { paths } from "#contracts/paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: paths.admin.invoices,
      title: "Invoices",
      needs: "invoices:read",
      lazy: () => import("./screens/invoices.tsx"),
    },
  ],
  links: [{ group: "Leads", order: 50, label: "Invoices", path: paths.admin.invoices, icon: ReceiptText }],
  contactPanels: [
    {
      place: "actions",
      order: 10,
      load: async () => (await import("./invoice-dialog.tsx")).NewInvoiceButton,
    },
  ],
};
