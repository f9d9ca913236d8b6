import type { AdminManifest } from "#web/manifests/admin.ts";
export const manifest: AdminManifest = {
  companyPanels: [
    { place: "main", order: 20, load: async () => (await import("./files-panel.tsx")).FilesPanel },
    { place: "side", order: 20, load: async () => (await import("./log-panel.tsx")).LogPanel },
  ],
};
