import { ReceiptText } from "lucide-react";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { AdminManifest } from "#web/manifests/admin.ts";

export const manifest: AdminManifest = {
  screens: [
    {
      path: adminPaths.invoices,
      title: "Invoices",
      needs: "invoices:read",
      lazy: () => import("./screens/invoices.tsx"),
    },
  ],
  links: [{ group: "Clients", order: 50, label: "Invoices", path: adminPaths.invoices, icon: ReceiptText }],
  companyPanels: [
    { place: "main", order: 40, load: async () => (await import("./company-invoices.tsx")).CompanyInvoices },
  ],
  contactPanels: [
    {
      place: "actions",
      order: 10,
      load: async () => (await import("./invoice-dialog.tsx")).NewInvoiceButton,
    },
  ],
};
