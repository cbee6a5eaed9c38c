import { ShieldCheck } from "lucide-react";
import { replace } from "react-router";
import { type Feature, page } from "../shell/feature.js";

const options = { adminOnly: true };

export const permissionsFeature: Feature = {
  navigation: [
    { section: "Tool calls", label: "Permissions", to: "/permissions", icon: ShieldCheck, adminOnly: true },
  ],
  routes: [
    { path: "permissions", loader: () => replace("/permissions/rules") },
    page(
      "permissions/rules",
      async () => (await import("../tool-rules/tool-rules-page.js")).ToolRulesPage,
      options,
    ),
    page(
      "permissions/simulator",
      async () => (await import("../simulator/simulator-page.js")).SimulatorPage,
      options,
    ),
    page("permissions/memory", async () => (await import("../memory/memory-page.js")).MemoryPage, options),
    page(
      "permissions/revisions",
      async () => (await import("../tool-rules/revisions/revisions-page.js")).RevisionsPage,
      options,
    ),
  ],
};
