import { Inbox } from "lucide-react";
import { type Feature, page } from "../shell/feature.js";

export const pluginRecordsFeature: Feature = {
  navigation: [
    { section: "Simulation", label: "Plugin Records", to: "/plugin-records", icon: Inbox, adminOnly: true },
  ],
  routes: [
    page("plugin-records", async () => (await import("./plugin-records-page.js")).PluginRecordsPage, {
      adminOnly: true,
    }),
  ],
};
