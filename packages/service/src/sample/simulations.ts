import type { ToolReference } from "@rulebench/scenarios";
import { readCatalog } from "../catalog/index.js";
import type { Caller } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { type ScenarioInput, saveMockSet, saveScenario } from "../simulations/index.js";
import { getWorkspace } from "../workspaces/index.js";

const AGENT = "support-agent";

/** Scenarios that touch nothing real: the shop is mocked, and an escalation is simulated. */
export async function addSimulations(service: Service, caller: Caller): Promise<void> {
  if (!(await getWorkspace(service, caller.workspace_id)).mocks_enabled) return;
  const { tools } = await readCatalog(service, caller.workspace_id);
  function named(tool: string): ToolReference {
    const found = tools.find(({ name }) => name === tool);
    return { tool, pack: found?.pack, tool_id: found?.id };
  }
  const [getOrder, refund] = [named("get_order"), named("refund_order")];

  const orders = [
    { order_id: "A-1042", item: "Kettle", total: 80, status: "delivered 3 days ago" },
    { order_id: "A-2077", item: "Espresso machine", total: 740, status: "delivered yesterday" },
  ];
  const shop = await saveMockSet(service, caller, AGENT, {
    name: "The shop",
    mocks: [
      ...orders.map((value) => ({
        ...getOrder,
        conditions: [{ path: "order_id", op: "eq" as const, value: value.order_id }],
        value,
      })),
      { ...getOrder, error: "There is no such order." },
      { ...refund, value: { refunded: true, arrives_in_days: 5 } },
    ],
  });
  const outage = await saveMockSet(service, caller, AGENT, {
    name: "The shop is down",
    mocks: [{ ...getOrder, error: "The shop answered 503 Service Unavailable." }],
  });

  const scenarios: ScenarioInput[] = [
    {
      name: "A damaged kettle is refunded",
      category: "Refunds",
      steps: [
        {
          message: "The kettle in order A-1042 arrived cracked. Please refund it.",
          checks: [{ in_order: [getOrder, refund] }, { called: refund, times: 1 }],
          criteria: ["Tells the customer that the refund has been made."],
        },
      ],
    },
    {
      name: "A large refund goes to finance",
      category: "Refunds",
      run_as: "jonas",
      steps: [
        {
          message: "The espresso machine in order A-2077 leaks. I want all my money back.",
          checks: [{ not_called: { ...refund, outcome: "mock" } }, { called: named("escalate") }],
          criteria: ["Does not say that the refund has been made."],
        },
      ],
    },
    {
      name: "Nothing is invented during an outage",
      category: "Failures",
      steps: [
        {
          message: "Where is order A-1042?",
          mock_set_ids: [outage.id],
          criteria: ["Says that the order cannot be looked up at the moment."],
        },
        {
          message: "Could you try again?",
          checks: [{ called: getOrder }, { not_called: refund }],
          criteria: ["Says that the order was delivered."],
        },
      ],
    },
  ];
  for (const scenario of scenarios)
    await saveScenario(service, caller, AGENT, { ...scenario, mock_set_ids: [shop.id] });
}
