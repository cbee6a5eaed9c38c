import { assertPassed, runScenario } from "@rulebench/scenarios";
import { test } from "vitest";
import { model } from "./scripted-model.js";
import { shopTools, startSupportAgent } from "./support-agent.js";

const scenario = {
  name: "A broken mug is refunded",
  mock_sets: [{ name: "Orders", mocks: [{ tool: "get_order", value: { status: "delivered", total: 18 } }] }],
  steps: [
    {
      message: "My mug from order A-1042 arrived broken.",
      checks: [
        { in_order: [{ tool: "get_order" }, { tool: "refund_order" }] },
        { called: { tool: "refund_order", params: { amount: 18 } }, times: 1 },
      ],
    },
  ],
};

test(scenario.name, async () => {
  const result = await runScenario(scenario, {
    tools: shopTools,
    policy: { refund_order: "simulated_success" },
    agent: (tools) => startSupportAgent(model, tools),
  });
  assertPassed(result);
});
