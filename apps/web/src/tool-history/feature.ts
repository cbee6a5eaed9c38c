import { History } from "lucide-react";
import { type Feature, page } from "../shell/feature.js";

export const toolHistoryFeature: Feature = {
  navigation: [{ section: "Tool calls", label: "Tool History", to: "/tool-history", icon: History }],
  routes: [page("tool-history", async () => (await import("./tool-history-page.js")).ToolHistoryPage)],
};
