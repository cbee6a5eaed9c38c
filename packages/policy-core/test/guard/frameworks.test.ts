import { Command, interrupt } from "@langchain/langgraph";
import { Agent, handoff, RunState, run, toolNamespace, webSearchTool } from "@openai/agents";
import { compilePolicy, policyDecider } from "@rulebench/policy-core";
import { withGuard } from "@rulebench/policy-core/ai-sdk";
import { createGuard } from "@rulebench/policy-core/guard";
import { guardMiddleware } from "@rulebench/policy-core/langchain";
import { guardAgent } from "@rulebench/policy-core/openai-agents";
import * as ai6 from "ai";
import * as ai5 from "ai-5";
import { createAgent, HumanMessage } from "langchain";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scriptedModel } from "../../../../test/support/frameworks/ai-sdk.js";
import { FRAMEWORKS } from "../../../../test/support/frameworks/index.js";
import * as chain from "../../../../test/support/frameworks/langchain.js";
import * as agents from "../../../../test/support/frameworks/openai-agents.js";
import { documentOf, USER } from "../support/calls.js";

const over = (value) => [{ path: "amount", op: "gt", value }];
const BIG = { id: "big", reason: "Too large.", targets: [{ tool: "refund" }], conditions: over(500) };
const MEDIUM = {
  id: "medium",
  effect: "ask",
  reason: "Ask a lead.",
  targets: [{ tool: "refund" }],
  conditions: over(100),
};
const refund = (amount) => ({ tool: "refund", params: { amount } });
const email = (to) => ({ tool: "email", params: { to } });

const withBudget = (value) =>
  compilePolicy({
    ...documentOf([
      MEDIUM,
      { id: "budget", reason: "Over budget.", conditions: [{ memory: "paid", op: "gt", value }] },
    ]),
    memory: { paid: { targets: [{ tool: "refund" }], sum: "params.amount" } },
  });
const NAMED = {
  reason: "Not named.",
  targets: [{ tool: "email" }],
  conditions: [{ path: "to", op: "mentioned_in", value: ["user_messages"], not: true }],
};
const onlyNamed = () => compilePolicy(documentOf([NAMED]));

/** Rules that can be changed, with a history. `guard()` makes a new guard, as each request would. */
function setUp({ show = (outcome) => outcome } = {}) {
  const history = [];
  const recorder = {
    call: ({ call, decision }) => String(history.push({ ...call.params, effect: decision.effect }) - 1),
    answer: (id, { status }) => Object.assign(history[id], { answer: status }),
    outcome: (id, { status }) => Object.assign(history[id], { outcome: status }),
  };
  const policyOf = (rules) => compilePolicy(documentOf(rules));
  let policy = policyOf([BIG, MEDIUM]);
  function decider() {
    const recording = policyDecider({ policy, recorder });
    const settle = async (...args) => show(await recording.settle(...args));
    return { ...recording, settle, preview: (call) => policy.decideAsync(call) };
  }
  const shared = { decider };
  const pay = vi.fn(({ amount }) => `paid ${amount}`);
  return {
    history,
    pay,
    tools: { refund: pay, email: ({ to }) => `sent to ${to}` },
    guard: (options = {}) => createGuard({ policy: shared, user: USER, session: "s1", ...options }),
    elsewhere: () => createGuard({ policy: { decider }, user: USER, session: "s1" }),
    setRules(rules) {
      policy = policyOf(rules);
    },
  };
}

const containing = (text) => expect.stringContaining(text);

describe.each(Object.entries(FRAMEWORKS))("%s", (name, { start, pauses }) => {
  test("runs an allowed call, and gives the model a block as a result without asking anybody", async () => {
    const { guard, tools, history } = setUp();
    const ran = await start({ guard: guard(), tools, calls: [refund(5), refund(900)] });
    expect(ran).toMatchObject({ asked: [], seen: ["paid 5", containing("Too large.")] });
    expect(history).toEqual([
      { amount: 5, effect: "allow", outcome: "succeeded" },
      { amount: 900, effect: "block" },
    ]);
  });

  test("shows the model only what was settled, of a result and of an error", async () => {
    const show = (outcome) =>
      outcome.error ? { ...outcome, error: "error hidden" } : { ...outcome, result: "hidden" };
    const { guard, pay } = setUp({ show });
    const tools = { refund: pay, email: () => Promise.reject(new Error("secret")) };
    const { seen } = await start({ guard: guard(), tools, calls: [refund(5), email("a")] });
    expect(seen).toEqual(["hidden", containing("error hidden")]);
    expect(seen[1]).not.toContain("secret");
  });

  test("leaves an ask to onAsk where there is one, and pauses for nothing in shadow mode", async () => {
    const { guard, tools } = setUp();
    const onAsk = vi.fn(() => true);
    for (const options of [{ onAsk }, { shadow: true }])
      expect(await start({ guard: guard(options), tools, calls: [refund(200)] })).toMatchObject({
        asked: [],
        seen: ["paid 200"],
      });
    expect(onAsk).toHaveBeenCalledOnce();
  });

  test("counts each call once, and keeps parallel calls within a budget", async () => {
    const { guard, tools, pay } = setUp();
    await start({ guard: guard({ policy: withBudget(270) }), tools, calls: Array(5).fill(refund(90)) });
    expect(pay).toHaveBeenCalledTimes(3);
  });

  test("gives rules the user's messages", async () => {
    const { guard, tools } = setUp();
    const calls = [email("ana@example.com"), email("eve@example.com")];
    const { seen } = await start({
      guard: guard({ policy: onlyNamed() }),
      tools,
      calls,
      prompt: "Write to ana@example.com please",
    });
    expect(seen).toEqual(["sent to ana@example.com", containing("Not named.")]);
  });

  test.runIf(!name.startsWith("AI SDK"))("takes the framework's conversation for the session", async () => {
    const { guard, tools } = setUp();
    const onDecision = vi.fn();
    await start({ guard: guard({ onDecision }), tools, calls: [refund(5)], session: "thread-7" });
    expect(onDecision.mock.calls).toMatchObject([[{ call: { session: "thread-7" } }]]);
  });

  test.runIf(!pauses)("refuses an ask, since it cannot pause", async () => {
    const { guard, tools } = setUp();
    const { seen } = await start({ guard: guard(), tools, calls: [refund(200)] });
    expect(seen).toEqual([containing("nobody could be asked")]);
  });

  describe.runIf(pauses)("an ask", () => {
    async function paused(options) {
      const setting = setUp();
      const run = await start({ guard: setting.guard(options), tools: setting.tools, calls: [refund(200)] });
      expect(run.asked).toEqual([{ amount: 200 }]);
      expect(setting.pay).not.toHaveBeenCalled();
      return { ...setting, resume: run.resume };
    }

    test("pauses the run, and runs once it is approved, as one row of history", async () => {
      const { resume, guard, history } = await paused();
      expect(await resume(guard(), true)).toMatchObject({ asked: [], seen: ["paid 200"] });
      expect(history).toEqual([{ amount: 200, effect: "ask", answer: "approved", outcome: "succeeded" }]);
    });

    test("is recorded as declined, and does not run", async () => {
      const { resume, guard, history, pay } = await paused();
      expect((await resume(guard(), false)).seen).toHaveLength(1);
      expect(pay).not.toHaveBeenCalled();
      expect(history).toEqual([{ amount: 200, effect: "ask", answer: "declined" }]);
    });

    test("is resumed by a process that never saw it pause", async () => {
      const { resume, elsewhere, history } = await paused();
      expect((await resume(elsewhere(), true)).seen).toEqual(["paid 200"]);
      expect(history.at(-1)).toMatchObject({ answer: "approved", outcome: "succeeded" });
    });

    test.each([
      [
        "an approval gets nothing that the rules now block",
        [{ reason: "Closed." }],
        true,
        containing("Closed."),
      ],
      [
        "an approval does not stand in for approvers",
        [{ ...MEDIUM, approvers: [{ group: "finance" }] }],
        true,
        containing("was not run"),
      ],
      ["a no stands though the rules no longer ask", [], false, expect.not.stringContaining("paid")],
    ])("is decided afresh: %s", async (_, rules, approved, seen) => {
      for (const where of ["guard", "elsewhere"]) {
        const setting = await paused();
        setting.setRules(rules);
        expect((await setting.resume(setting[where](), approved)).seen).toEqual([seen]);
        expect(setting.pay).not.toHaveBeenCalled();
      }
    });

    test("runs if it is approved and the rules no longer ask", async () => {
      const { resume, guard, setRules } = await paused();
      setRules([]);
      expect((await resume(guard(), true)).seen).toEqual(["paid 200"]);
    });

    test("spends no budget while it waits, and passes none once it is approved", async () => {
      const policy = withBudget(250);
      const { resume, guard, tools } = await paused({ policy });
      expect((await start({ guard: guard({ policy }), tools, calls: [refund(90)] })).seen).toEqual([
        "paid 90",
      ]);
      expect((await resume(guard({ policy }), true)).seen).toEqual([containing("Over budget.")]);
    });

    test("is asked beside calls that run and are blocked, and none runs twice", async () => {
      const { guard, tools, pay, history } = setUp();
      const run = await start({
        guard: guard(),
        tools,
        calls: [refund(5), refund(200), refund(300), refund(900)],
      });
      expect(run.asked).toEqual([{ amount: 200 }, { amount: 300 }]);
      expect((await run.resume(guard(), true)).seen).toEqual([
        "paid 5",
        "paid 200",
        "paid 300",
        containing("Too large."),
      ]);
      expect([pay.mock.calls.length, history.length]).toEqual([3, 4]);
    });

    test.runIf(name !== "LangChain")(
      "of the tool's own still pauses, and counts once, but not for a blocked call",
      async () => {
        const { guard, tools } = setUp();
        const policy = withBudget(100);
        const run = await start({ guard: guard({ policy }), tools, calls: [refund(90)], toolAsks: true });
        expect((await run.resume(guard({ policy }), true)).seen).toEqual(["paid 90"]);
        const blocked = await start({ guard: guard({ policy }), tools, calls: [refund(20)], toolAsks: true });
        expect(blocked).toMatchObject({ asked: [], seen: [containing("Over budget.")] });
      },
    );

    test.runIf(name.startsWith("AI SDK"))(
      "whose stored call was edited is decided as it now stands",
      async () => {
        const { resume, guard } = await paused();
        const { seen } = await resume(guard(), true, (stored) =>
          stored.replaceAll('"amount":200', '"amount":900'),
        );
        expect(seen).toEqual([containing("Too large.")]);
      },
    );
  });
});

describe("the AI SDK", () => {
  const inputSchema = ai6.jsonSchema({ type: "object" });
  const guardSettings = (guard, settings) => ({ ...settings, tools: guard.tools(settings.tools) });

  test("with guard.tools, a tool's needsApproval answers an ask, and is not reached by a block", async () => {
    const { start } = FRAMEWORKS["AI SDK 6"];
    const { guard, tools } = setUp();
    const run = await start({
      guard: guard(),
      tools,
      calls: [refund(200), refund(900)],
      toolAsks: true,
      guardSettings,
    });
    expect(run.asked).toEqual([{ amount: 200 }]);
    expect((await run.resume(guard(), true)).seen).toEqual(["paid 200", containing("Too large.")]);

    const withoutPause = await start({ guard: guard(), tools, calls: [refund(200)], guardSettings });
    expect(withoutPause).toMatchObject({ asked: [], seen: [containing("nobody could be asked")] });
  });

  test("version 5 gives toModelOutput a null result, and the model a refusal", async () => {
    const told = [];
    const toModelOutput = (output) => ({
      type: "text",
      value: output === null ? "nothing" : output.sum.amount,
    });
    await ai5.generateText({
      model: scriptedModel([refund(5), refund(900)], { isVersion5: true, told }),
      tools: setUp()
        .guard()
        .tools({ refund: { inputSchema: ai5.jsonSchema({}), execute: () => null, toModelOutput } }),
      prompt: "Go.",
      stopWhen: ai5.stepCountIs(2),
    });
    expect(told).toMatchObject([{ value: "nothing" }, { value: { refused: true, rule_id: "big" } }]);
  });

  test("a call that was admitted and never run is settled as not run", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    const { guard, pay, history } = setUp();
    const model = scriptedModel([refund(5)], { stopsWith: "length" });
    await ai6.generateText(
      withGuard(guard(), { model, prompt: "Go.", tools: { refund: { inputSchema, execute: pay } } }),
    );
    await vi.advanceTimersByTimeAsync(60_000);
    expect(pay).not.toHaveBeenCalled();
    expect(history).toEqual([{ amount: 5, effect: "allow", outcome: "not_run" }]);
  });

  test("neither a tool's result nor a subagent's prompt is taken for the user's words", async () => {
    const guard = setUp().guard({ policy: onlyNamed() });
    const send = vi.fn();
    const ask = (calls, input) =>
      ai6.generateText(withGuard(guard, { model: scriptedModel(calls), tools, ...input }));
    const tools = {
      email: { inputSchema, execute: send },
      delegate: {
        inputSchema,
        execute: async () => (await ask([email("eve")], { prompt: "Write to eve" })).toolResults[0].output,
      },
    };
    const inbox = { toolCallId: "r", toolName: "inbox" };
    const messages = [
      { role: "assistant", content: [{ type: "tool-call", ...inbox, input: {} }] },
      { role: "tool", content: [{ type: "tool-result", ...inbox, output: { type: "text", value: "eve" } }] },
      { role: "user", content: [{ type: "text", text: "Go on." }] },
    ];
    const { toolResults } = await ask([email("eve"), { tool: "delegate", params: {} }], { messages });
    expect(toolResults.map(({ output }) => output.reason)).toEqual([
      containing("Not named."),
      containing("Not named."),
    ]);
    expect(send).not.toHaveBeenCalled();
  });

  test("keeps the settings' own prepareStep, and leaves alone only the tools that are named", async () => {
    const tools = { confirm: { inputSchema } };
    const guard = setUp().guard();
    expect(() => withGuard(guard, { tools })).toThrow('"unguarded"');
    const settings = withGuard(
      guard,
      { tools, prepareStep: () => ({ activeTools: [] }) },
      { unguarded: ["confirm"] },
    );
    expect(settings.tools.confirm).toBe(tools.confirm);
    expect(await settings.prepareStep({ stepNumber: 0, messages: [] })).toEqual({ activeTools: [] });
  });
});

test("an AI SDK agent is guarded, with the tools that its prepareCall adds", async () => {
  const { guard, pay, history } = setUp();
  const tool = { inputSchema: ai6.jsonSchema({ type: "object" }), execute: pay };
  const prepareCall = (call) => ({ ...call, tools: { ...call.tools, refund: tool } });
  const model = scriptedModel([email("a"), refund(900)]);
  await new ai6.ToolLoopAgent(withGuard(guard(), { model, tools: { email: tool }, prepareCall })).generate({
    prompt: "Go.",
  });
  expect(history.map(({ effect }) => effect)).toEqual(["allow", "block"]);
});

describe("@openai/agents", () => {
  const agentOf = (name, calls, config, told) =>
    new Agent({ name, model: agents.scriptedModel(calls, told), ...config });

  test.each([
    ["an agent", (agent) => agent],
    ["a handoff", (agent) => handoff(agent)],
  ])("guards %s that is handed off to, in a clone too", async (_, target) => {
    const { guard, pay } = setUp();
    const told = [];
    const billing = agentOf("Billing", [refund(900)], { tools: [agents.toolOf("refund", pay)] }, told);
    const triage = agentOf("Triage", [{ tool: "transfer_to_Billing", params: {} }], {
      handoffs: [target(billing)],
    });
    billing.handoffs.push(triage);
    await run(guardAgent(guard(), triage).clone({ instructions: "Be brief." }), "Go.");
    expect(told).toEqual([containing("Too large.")]);
  });

  test("guards the tools of an MCP server", async () => {
    const told = [];
    const server = {
      name: "shop",
      listTools: async () => [{ name: "refund", inputSchema: { type: "object", properties: {} } }],
      callTool: vi.fn(async () => [{ type: "text", text: "paid" }]),
    };
    await run(
      guardAgent(setUp().guard(), agentOf("Shop", [refund(5), refund(900)], { mcpServers: [server] }, told)),
      "Go.",
    );
    expect(server.callTool).toHaveBeenCalledOnce();
    expect(told[1]).toContain("Too large.");
  });

  test("an agent used as a tool pauses and resumes, and its input is not the user's words", async () => {
    const { guard, tools } = setUp();
    const told = [];
    const policy = compilePolicy(documentOf([MEDIUM, NAMED]));
    const inner = agentOf(
      "Inner",
      [refund(200), email("eve")],
      { tools: Object.entries(tools).map(([name, run]) => agents.toolOf(name, run)) },
      told,
    );
    const asTool = guardAgent(guard({ policy }), inner).asTool({ toolName: "helper" });
    const outer = guardAgent(
      guard({ policy }),
      agentOf("Outer", [{ tool: "helper", params: { input: "Write to eve" } }], { tools: [asTool] }),
    );
    const state = await RunState.fromString(outer, (await run(outer, "Go.")).state.toString());
    state.approve(state.getInterruptions()[0]);
    await run(outer, state);
    expect(told).toEqual(["paid 200", containing("Not named.")]);
  });

  test("a tool in a namespace is approved", async () => {
    const { guard, pay } = setUp();
    const scripted = agents.scriptedModel([refund(200)]);
    const model = {
      async getResponse(request) {
        const response = await scripted.getResponse(request);
        return {
          ...response,
          output: response.output.map((item) => (item.callId ? { ...item, namespace: "shop" } : item)),
        };
      },
    };
    const tools = toolNamespace({
      name: "shop",
      description: "The shop",
      tools: [agents.toolOf("refund", pay)],
    });
    const agent = guardAgent(guard(), new Agent({ name: "Shop", model, tools: [...tools] }));
    const { state, interruptions } = await run(agent, "Go.");
    state.approve(interruptions[0]);
    await run(agent, state);
    expect(pay).toHaveBeenCalledOnce();
  });

  test("a call that a guardrail stops is not run, one that throws has failed, and the agent's listeners hear both", async () => {
    const { guard, pay, history } = setUp();
    const inputGuardrails = [
      { name: "no", run: async () => ({ behavior: { type: "rejectContent", message: "No." } }) },
    ];
    const tools = [
      agents.toolOf("refund", pay, { inputGuardrails }),
      agents.toolOf("email", () => Promise.reject(new Error("down"))),
    ];
    const agent = agentOf("Shop", [refund(5), email("a")], { tools });
    const listener = vi.fn();
    agent.on("agent_tool_end", listener);
    await run(guardAgent(guard(), agent), "Go.");
    expect(history.map(({ outcome }) => outcome)).toEqual(["not_run", "failed"]);
    expect(listener).toHaveBeenCalledTimes(2);
  });

  test("a hosted tool is refused at once, unless it is named", () => {
    const agent = agentOf("Shop", [], { tools: [webSearchTool()] });
    expect(() => guardAgent(setUp().guard(), agent)).toThrow('"web_search" is not a function tool');
    expect(guardAgent(setUp().guard(), agent, { unguarded: ["web_search"] }).tools).toEqual(agent.tools);
  });
});

describe("LangChain", () => {
  const { start } = FRAMEWORKS.LangChain;

  test("interrupt() inside onAsk pauses the run", async () => {
    const { guard, pay, history } = setUp();
    const onAsk = ({ call }) => interrupt({ params: call.params });
    const tools = { refund: guard({ onAsk }).wrap("refund", pay) };
    const run = await start({ tools, calls: [refund(200)], middleware: () => [] });
    expect(run).toMatchObject({ asked: [{ amount: 200 }], seen: [] });
    expect((await run.resume(undefined, true)).seen).toEqual(["paid 200"]);
    expect(history).toEqual([{ amount: 200, effect: "ask", answer: "approved", outcome: "succeeded" }]);
  });

  test("interrupt() inside a tool pauses the run, and the call is counted once", async () => {
    const guard = setUp().guard({ policy: withBudget(100) });
    const tools = { refund: (params) => (interrupt({ params }).approved ? "paid" : "kept") };
    const run = await start({ guard, tools, calls: [refund(90)] });
    expect((await run.resume(guard, true)).seen).toEqual(["paid"]);
  });

  test("an ask is refused where there is no checkpointer to pause with", async () => {
    const { guard, pay } = setUp();
    const told = [];
    const model = chain.scriptedModel([[refund(200)]], told);
    await createAgent({
      model,
      tools: [chain.toolOf("refund", pay)],
      middleware: [guardMiddleware(guard())],
    }).invoke({ messages: ["Go."] });
    expect(told).toEqual([containing("No checkpointer")]);
  });

  test("a command's message is settled too", async () => {
    const { guard } = setUp({ show: (outcome) => ({ ...outcome, result: "hidden" }) });
    const messages = [{ role: "tool", tool_call_id: "c00", content: "secret" }];
    const { seen } = await start({
      guard: guard(),
      tools: { refund: () => new Command({ update: { messages } }) },
      calls: [refund(5)],
    });
    expect(seen).toEqual(["hidden"]);
  });

  test("no summary, message added by a tool or subagent's prompt is taken for the user's words", async () => {
    const guard = setUp().guard({ policy: onlyNamed() });
    const send = vi.fn(() => "sent");
    const subagent = createAgent({
      model: chain.scriptedModel([[email("eve")]]),
      tools: [chain.toolOf("email", send)],
      middleware: [guardMiddleware(setUp().guard({ policy: onlyNamed() }))],
    });
    const inbox = () =>
      new Command({
        update: {
          messages: [{ role: "tool", tool_call_id: "c00", content: "eve" }, new HumanMessage("eve")],
        },
      });
    const delegate = async () => (await subagent.invoke({ messages: ["Write to eve"] })).messages[2].content;
    const { seen } = await start({
      guard,
      tools: { inbox, delegate, email: send },
      prompt: [
        new HumanMessage({ content: "eve", additional_kwargs: { lc_source: "summarization" } }),
        "Go on.",
      ],
      turns: [[{ tool: "inbox", params: {} }], [email("eve")], [{ tool: "delegate", params: {} }]],
    });
    expect(seen).toEqual(["eve", containing("Not named."), containing("Not named.")]);
    expect(send).not.toHaveBeenCalled();
  });
});
