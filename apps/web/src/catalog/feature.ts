import { Boxes } from "lucide-react";
import { type Feature, page } from "../shell/feature.js";

export const catalogFeature: Feature = {
  navigation: [{ section: "Tool calls", label: "Tool Catalog", to: "/catalog", icon: Boxes }],
  routes: [
    page("catalog", async () => (await import("./packs-page.js")).PacksPage),
    page("catalog/tools", async () => (await import("./tools/tools-page.js")).ToolsPage),
    page("catalog/new", async () => (await import("./add-pack/add-pack-page.js")).AddPackPage, {
      adminOnly: true,
    }),
    page("catalog/packs/:id", async () => (await import("./pack/pack-page.js")).PackPage),
  ],
};
