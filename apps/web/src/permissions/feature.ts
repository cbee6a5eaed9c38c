import { ShieldCheck } from "lucide-react";
import { replace } from "react-router";
import { type Feature, page } from "../shell/feature.js";

export const permissionsFeature: Feature = {
  navigation: [
    { section: "Tool calls", label: "Permissions", to: "/permissions", icon: ShieldCheck, adminOnly: true },
  ],
  routes: [
    { path: "permissions", loader: () => replace("/permissions/simulator") },
    page(
      "permissions/simulator",
      async () => (await import("../simulator/simulator-page.js")).SimulatorPage,
      {
        adminOnly: true,
      },
    ),
  ],
};
