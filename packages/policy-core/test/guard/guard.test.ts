import { compilePolicy } from "@rulebench/policy-core";
import { createGuard, isRefusal } from "@rulebench/policy-core/guard";
import { generateText, stepCountIs, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { documentOf, policyOf, USER } from "../support/calls.js";

const over = (value) => [{ path: "amount", op: "gt", value }];
const policy = policyOf([
  { id: "big", reason: "Too large.", conditions: over(500) },
  { id: "medium", effect: "ask", reason: "Ask a lead.", conditions: over(100) },
]);

function setUp(options = {}) {
  const run = vi.fn(({ amount }, note) => `paid ${amount}${note ?? ""}`);
  const reports = [];
  const guard = createGuard({ policy, user: USER, onDecision: (report) => reports.push(report), ...options });
  return { run, reports, refund: guard.wrap("refund", run) };
}

const fail = () => Promise.reject(new Error("broken"));

describe("a wrapped function", () => {
  test("runs with all its arguments when it is allowed", async () => {
    const { refund, reports } = setUp({ agent: "bot", pack: "stripe", cwd: "/app" });
    expect(await refund({ amount: 5 }, "!")).toBe("paid 5!");
    const call = {
      tool: "refund",
      pack: "stripe",
      user: USER,
      agent: "bot",
      source: "subagent",
      params: { amount: 5 },
      cwd: "/app",
    };
    expect(reports).toEqual([{ call, decision: policy.decide(call) }]);
  });

  test("may take no arguments", async () => {
    expect(await createGuard({ policy, user: USER }).wrap("now", () => 1)()).toBe(1);
  });

  test.each([
    ["is blocked", {}, { amount: 900 }, "big", "Too large."],
    ["has an unknown value", {}, { amount: "900" }, "big", "amount is a string"],
    ["has nobody to ask", {}, { amount: 200 }, "medium", "nobody could be asked"],
    ["is turned down", { onAsk: () => false }, { amount: 200 }, "medium", "not given"],
    ["gets an answer other than true", { onAsk: () => "no" }, { amount: 200 }, "medium", "not given"],
    ["fails to ask", { onAsk: fail }, { amount: 200 }, "medium", "broken"],
    ["is malformed", {}, '{"amount":900}', null, "params must be an object"],
    ["cannot be decided", { policy: { decideAsync: fail } }, { amount: 5 }, null, "broken"],
  ])("does not run when it %s", async (_, options, params, rule_id, reason) => {
    const { refund, run, reports } = setUp(options);
    const result = await refund(params);
    expect(result).toEqual({ refused: true, rule_id, reason: expect.stringContaining(reason) });
    expect(isRefusal(JSON.parse(JSON.stringify(result)))).toBe(true);
    expect(reports).toMatchObject([{ refusal: result }]);
    expect(run).not.toHaveBeenCalled();
  });

  test("runs once it is approved, and a block is never put to the person", async () => {
    const onAsk = vi.fn(async () => true);
    const { refund } = setUp({ onAsk });
    expect([await refund({ amount: 200 }), isRefusal(await refund({ amount: 900 }))]).toEqual([
      "paid 200",
      true,
    ]);
    expect(onAsk.mock.calls).toMatchObject([
      [{ call: { params: { amount: 200 } }, decision: { rule_id: "medium" } }],
    ]);
  });

  test("does not run when it cannot be reported", async () => {
    const { refund, run } = setUp({ onDecision: fail });
    await expect(refund({ amount: 5 })).rejects.toThrow("broken");
    expect(run).not.toHaveBeenCalled();
  });

  test("has its classifiers run", async () => {
    const classified = policyOf([{ conditions: [{ classifier: { tool: "fraud" }, op: "eq", value: true }] }]);
    const { refund } = setUp({ policy: classified, classify: ({ params }) => params.amount === 13 });
    expect([await refund({ amount: 5 }), isRefusal(await refund({ amount: 13 }))]).toEqual(["paid 5", true]);
  });

  test("always runs in shadow mode, which asks nobody and reports what would have been refused", async () => {
    const onAsk = vi.fn();
    const { refund, reports } = setUp({ shadow: true, onAsk });
    expect([await refund({ amount: 900 }), await refund({ amount: 200 })]).toEqual(["paid 900", "paid 200"]);
    expect(reports.map(({ refusal }) => refusal.rule_id)).toEqual(["big", "medium"]);
    expect(onAsk).not.toHaveBeenCalled();
    expect(
      await setUp({ shadow: true, onDecision: fail, policy: { decideAsync: fail } }).refund({ amount: 5 }),
    ).toBe("paid 5");
  });
});

describe("an AI SDK tool", () => {
  const inputSchema = z.object({ amount: z.number() });
  const guard = createGuard({ policy, user: USER });
  const reply = (content, unified) => ({
    content,
    finishReason: { unified },
    usage: { inputTokens: {}, outputTokens: {} },
    warnings: [],
  });

  /** Has a scripted model ask for a small refund and a large one, and gives what the model was told of each. */
  async function outputsSeenByModel(refund) {
    const calls = [5, 900].map((amount) => ({
      type: "tool-call",
      toolCallId: `c${amount}`,
      toolName: "refund",
      input: JSON.stringify({ amount }),
    }));
    const replies = [reply(calls, "tool-calls"), reply([{ type: "text", text: "Done." }], "stop")];
    const model = new MockLanguageModelV3({ doGenerate: async () => replies.shift() });
    await generateText({
      model,
      prompt: "Refund both.",
      tools: guard.tools({ refund }),
      stopWhen: stepCountIs(2),
    });
    expect(model.doGenerateCalls[0].tools).toMatchObject([{ name: "refund", description: "Pays back" }]);
    return model.doGenerateCalls[1].prompt.at(-1).content.map(({ output }) => output.value);
  }

  async function* stream({ amount }) {
    yield "paying";
    yield `paid ${amount}`;
  }

  test.each([
    ["that returns a value", { execute: async ({ amount }) => `paid ${amount}` }],
    ["that streams", { execute: stream }],
    ["that returns a stream", { execute: (input) => stream(input) }],
    [
      "that words its own output",
      {
        execute: ({ amount }) => ({ sum: { amount } }),
        toModelOutput: ({ output }) => ({ type: "text", value: `paid ${output.sum.amount}` }),
      },
    ],
  ])("%s gives the model its result, or the reason for a refusal", async (_, parts) => {
    expect(await outputsSeenByModel(tool({ description: "Pays back", inputSchema, ...parts }))).toEqual([
      "paid 5",
      { refused: true, rule_id: "big", reason: "This call was not run. Too large." },
    ]);
  });

  test("keeps its preliminary results", async () => {
    const outputs = [];
    for await (const output of guard
      .tools({ refund: tool({ inputSchema, execute: stream }) })
      .refund.execute({ amount: 5 }, {}))
      outputs.push(output);
    expect(outputs).toEqual(["paying", "paid 5"]);
  });

  test("does not run when it is aborted while a person is asked", async () => {
    const controller = new AbortController();
    const onAsk = () => controller.abort() ?? true;
    const { refund } = createGuard({ policy, user: USER, onAsk }).tools({
      refund: tool({ inputSchema, execute: () => "paid" }),
    });
    expect(isRefusal(await refund.execute({ amount: 200 }, { abortSignal: controller.signal }))).toBe(true);
  });

  test("that runs elsewhere is refused at once, not left unguarded", () => {
    expect(() => guard.tools({ confirm: tool({ inputSchema }) })).toThrow(
      '"confirm" has no execute function',
    );
  });
});

describe("where results are redacted", () => {
  const redact = [{ id: "mail", targets: [{ tool: "read" }], find: ["emails"] }];
  const guard = createGuard({ policy: compilePolicy({ ...documentOf([]), redact }), user: USER });

  test("each streamed part is", async () => {
    async function* execute() {
      yield "From ana@example.com";
      yield "Done";
    }
    const parts = [];
    for await (const part of guard.tools({ read: { execute } }).read.execute({})) parts.push(part);
    expect(parts).toEqual(["From [redacted]", "Done"]);
  });

  test("one that is withheld does not go through toModelOutput", async () => {
    const { read } = guard.tools({
      read: { execute: () => new Uint8Array(2), toModelOutput: ({ output }) => output.at(0) },
    });
    expect(read.toModelOutput({ output: await read.execute({}) })).toMatchObject({
      value: { withheld: true },
    });
  });

  test("check refuses the call, since it sees no result", async () => {
    expect(await guard.check("read", {})).toMatchObject({
      reason: expect.stringContaining("Use guard.admit"),
    });
    expect(await guard.check("write", {})).toBeUndefined();
  });
});
