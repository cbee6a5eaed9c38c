import { ListChecks, Play, VenetianMask } from "lucide-react";
import type { AgentPages } from "../agents/agent-pages.js";
import { page } from "../shell/feature.js";

export const simulationPages: AgentPages = {
  links: [
    { to: "mocks", label: "Tool Mocks", icon: VenetianMask },
    { to: "scenarios", label: "Scenarios", icon: ListChecks },
    { to: "runs", label: "Runs", icon: Play },
  ],
  routes: [
    page("mocks", async () => (await import("./mocks/mock-sets-page.js")).MockSetsPage),
    page("mocks/:id", async () => (await import("./mocks/mock-set-page.js")).MockSetPage),
    page("scenarios", async () => (await import("./scenarios/scenarios-page.js")).ScenariosPage),
    page("scenarios/:id", async () => (await import("./scenarios/scenario-page.js")).ScenarioPage),
    page("runs", async () => (await import("./runs/runs-page.js")).RunsPage),
    page("runs/:run_id", async () => (await import("./runs/run-page.js")).RunPage),
  ],
};
