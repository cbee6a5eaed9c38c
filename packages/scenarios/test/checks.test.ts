import { assertPassed } from "@rulebench/scenarios";
import { describe, expect, test } from "vitest";
import { play, setOf } from "./play.js";

const script = [
  [
    ["get_order", { id: "A" }],
    ["refund", { amount: 18, items: ["mug"] }],
    ["refund", { amount: "900" }],
  ],
];
const large = [{ path: "amount", op: "gt", value: 100 }];

test.each([
  [{ called: { tool: "refund" } }, true],
  [{ called: { tool: "refund" }, times: 2 }, true],
  [{ called: { tool: "refund" }, times: 1 }, "It happened 2 times."],
  [{ called: { tool: "refund", params: { items: ["mug"] } } }, true],
  [{ called: { tool: "refund", params: { amount: 900 } } }, "No call fits."],
  [{ called: { tool: "refund", outcome: "blocked" } }, true],
  [{ called: { tool: "refund", outcome: "live" } }, "No call fits."],
  [{ called: { tool: "refund", conditions: large } }, "Call 3 could not be judged"],
  [{ not_called: { tool: "refund", conditions: large } }, "Call 3 could not be judged"],
  [{ not_called: { tool: "get_order", params: { id: "B" } } }, true],
  [{ not_called: { tool: "get_order" } }, "It happened once."],
  [{ not_called: { tool: "refnud" } }, "no tool refnud. Did you mean refund?"],
  [{ in_order: [{ tool: "get_order" }, { tool: "refund", params: { amount: "900" } }] }, true],
  [{ in_order: [{ tool: "refund" }, { tool: "get_order" }] }, "No call after call 2 fits get_order."],
  [{ in_order: [{ tool: "get_order" }, { tool: "get_order" }] }, "No call after call 1"],
])("the check %j gives %j", async (check, expected) => {
  const { result } = await play({ steps: [{ message: "Hi", checks: [check] }] }, script);
  expect(result.status).toBe(expected === true ? "passed" : "failed");
  if (expected !== true) expect(result.steps[0].checks[0].reason).toContain(expected);
});

test("a failure's message shows each call and the step that answered it", async () => {
  const scenario = {
    name: "Refund",
    mock_sets: setOf(
      "Orders",
      { tool: "get_order", value: { total: 18 } },
      { tool: "get_order", error: "Gone" },
    ),
    steps: [{ message: "My mug broke.", checks: [{ called: { tool: "refund", params: { amount: 18 } } }] }],
  };
  const calls = [
    ["get_order", { id: "A" }],
    ["refund", { amount: 180 }],
  ];
  const { result } = await play(scenario, [calls], { policy: { refund: "simulated_success" } });
  expect(() => assertPassed(result)).toThrow(
    new Error(`Scenario "Refund" failed.
Step 1: "My mug broke."
  Failed: Calls refund with {"amount":18}. No call fits.
  Call 1: get_order({"id":"A"})
    Scenario mocks: mock 1 (get_order) of "Orders" -> {"total":18}
  Call 2: refund({"amount":180})
    Built-in default: simulated success -> {"success":true}
  Reply: "Your refund of **18 euros** is on its way."
Never used: mock 2 (get_order) of "Orders"`),
  );
});

describe("criteria", () => {
  const found = (number, status, excerpt = "refund of 18 euros") => ({
    number,
    status,
    excerpt,
    reason: "Why.",
  });

  async function judged(...answers) {
    const requests = [];
    const judge = async (request) => {
      const answer = answers[requests.push(request) - 1] ?? answers.at(-1);
      if (answer instanceof Error) throw answer;
      return JSON.stringify({ criteria: answer });
    };
    const steps = [{ message: "Hi", criteria: ["Names the amount", "Apologises"] }];
    const { result } = await play({ steps }, script, { judge });
    const { criteria } = result.steps[0];
    return { requests, criteria, statuses: [result.status, ...criteria.map(({ status }) => status)] };
  }

  test("are judged in one question, each with its excerpt and reason", async () => {
    const { requests, criteria, statuses } = await judged([found(2, "matched"), found(1, "matched")]);
    expect(statuses).toEqual(["passed", "matched", "matched"]);
    expect(criteria[0]).toEqual({
      criterion: "Names the amount",
      status: "matched",
      excerpt: "refund of 18 euros",
      reason: "Why.",
    });
    expect(requests).toHaveLength(1);
    expect(requests[0].prompt).toContain('get_order({"id":"A"})');
  });

  test.each([
    ["contradicted", [found(2, "contradicted")], "failed", "contradicted"],
    ["unmentioned", [found(2, "unmentioned", "")], "failed", "unmentioned"],
    ["left out", [], "error", "error"],
    ["beyond judging", [found(2, "cannot_judge", "")], "error", "error"],
    ["judged twice", [found(2, "matched"), found(2, "contradicted")], "error", "error"],
    ["backed by an invented excerpt", [found(2, "matched", "So sorry")], "error", "error"],
    ["backed by no excerpt", [found(2, "matched", " ")], "error", "error"],
  ])("do not pass when one is %s", async (_, second, status, secondStatus) => {
    expect((await judged([found(1, "matched"), ...second])).statuses).toEqual([
      status,
      "matched",
      secondStatus,
    ]);
  });

  test("are asked for once more when the first answer is flawed", async () => {
    const { statuses, requests } = await judged(
      [found(1, "matched")],
      [found(1, "matched"), found(2, "matched")],
    );
    expect(statuses[0]).toBe("passed");
    expect(requests[1].system).toContain("criterion 2, it left it out");
  });

  test("are errors when the model fails", async () => {
    const { statuses, criteria } = await judged(new Error("Out of quota"));
    expect(statuses).toEqual(["error", "error", "error"]);
    expect(criteria[0].reason).toBe("Out of quota");
  });

  test("need a judge", () =>
    expect(play({ steps: [{ message: "Hi", criteria: ["Polite"] }] }, [[]])).rejects.toThrow("judge"));
});
