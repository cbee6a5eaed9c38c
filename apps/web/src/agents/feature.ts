import { Bot } from "lucide-react";
import { type Feature, page } from "../shell/feature.js";
import { simulationPages } from "../simulations/agent-pages.js";

export const agentsFeature: Feature = {
  navigation: [{ section: "Simulation", label: "Agents", to: "/agents", icon: Bot }],
  routes: [
    page("agents", async () => (await import("./agents-page.js")).AgentsPage),
    page("agents/:agent_id", async () => (await import("./agent-layout.js")).AgentLayout, {
      children: [
        { index: true, lazy: { Component: async () => (await import("./overview-page.js")).OverviewPage } },
        page("tools", async () => (await import("./tools-page.js")).ToolsPage),
        page("people", async () => (await import("./people-page.js")).PeoplePage),
        {
          lazy: { Component: async () => (await import("./agent-layout.js")).WithMocksOn },
          children: [
            page(
              "tool-policy",
              async () => (await import("../tool-policy/tool-policy-page.js")).ToolPolicyPage,
            ),
            ...simulationPages.routes,
          ],
        },
      ],
    }),
  ],
};
