import { ShieldCheck } from "lucide-react";
import { type Feature, page } from "../shell/feature.js";

export const permissionsFeature: Feature = {
  navigation: [
    { section: "Tool calls", label: "Permissions", to: "/permissions", icon: ShieldCheck, adminOnly: true },
  ],
  routes: [
    page(
      "permissions/simulator",
      async () => (await import("../simulator/simulator-page.js")).SimulatorPage,
      {
        adminOnly: true,
      },
    ),
  ],
};
