/** The five steps in order. The first that has an answer for a call wins. */
export const SIMULATION_STEPS = [
  { step: "step_mocks", label: "Step mocks", description: "A mock set on the step that makes the call." },
  { step: "scenario_mocks", label: "Scenario mocks", description: "A mock set on the scenario as a whole." },
  {
    step: "allow_live",
    label: "Scenario's Allow live",
    description: "Allow live for this tool, in the Agent Tools panel of the scenario's form.",
  },
  { step: "policy", label: "This policy", description: "The tool's setting on the Tool Policy page." },
  { step: "default", label: "Built-in default", description: "What the tool does if no other step answers." },
] as const;

export type SimulationStep = (typeof SIMULATION_STEPS)[number]["step"];
