import { formatProblem } from "@rulebench/policy-core";
import type { Model } from "@rulebench/rule-eval";
import { decideCall, gateAs, type RunAs } from "../calls/decide-call.js";
import { openMockBook } from "../calls/mock-book.js";
import type { SimulatedTool } from "../calls/simulated-tool.js";
import { findScenarioProblems } from "../format/find-problems.js";
import type { ScenarioResult, StepResult, Transcript } from "../format/result.js";
import type { Scenario, Step } from "../format/scenario.js";
import { judgeCriteria } from "../judging/judge-criteria.js";
import { runCheck } from "../judging/run-check.js";
import { type AdmittedCall, type CallTool, createCallTool } from "./call-tool.js";
import { statusOf, unknownMocksIn } from "./sum-up.js";
import { messageOf } from "./text.js";

const DEFAULT_MAX_TOOL_CALLS = 200;

/** One conversation with an agent: it takes the user's next message, and gives the agent's reply. */
export type Respond = (message: string, options: { signal: AbortSignal }) => string | Promise<string>;

export interface ScenarioOptions {
  /** Judges criteria. A scenario that has none needs no model. */
  readonly judge?: Model;
  readonly runAs?: RunAs;
  /** 200 unless set. One more call ends the scenario with an error. */
  readonly maxToolCalls?: number;
  /** Ends the scenario with an error. `AbortSignal.timeout` makes it a time limit. */
  readonly signal?: AbortSignal;
}

interface DriveOptions extends ScenarioOptions {
  readonly tools: readonly SimulatedTool[];
  /** Starts a conversation in which the agent makes all its calls through `callTool`. */
  readonly agent: (callTool: CallTool) => Respond | Promise<Respond>;
  /** Awaited at the start of each step and before each live call. If it rejects, the scenario ends there. */
  readonly onProgress?: (transcript: Transcript) => unknown;
}

function assertRunnable(scenario: Scenario, { judge }: DriveOptions): void {
  const problems = findScenarioProblems(scenario).map(formatProblem);
  if (problems.length > 0) throw new Error(["The scenario is not valid:", ...problems].join("\n  "));
  if (!judge && scenario.steps.some(({ criteria }) => criteria?.length)) {
    throw new Error(`"${scenario.name}" has criteria, so it needs a model as its judge option.`);
  }
}

const whenAborted = (signal: AbortSignal): Promise<never> =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason), { once: true }));

/** The loop under `runScenario`, for a host whose tools have ids and packs. Throws only on an invalid scenario. */
export async function driveScenario(scenario: Scenario, options: DriveOptions): Promise<ScenarioResult> {
  assertRunnable(scenario, options);
  const { tools, judge, runAs, onProgress, maxToolCalls = DEFAULT_MAX_TOOL_CALLS } = options;
  const ending = new AbortController();
  const signal = AbortSignal.any([ending.signal, ...(options.signal ? [options.signal] : [])]);
  const mocks = openMockBook(scenario, tools);
  const gate = runAs && gateAs(runAs, scenario);
  const steps: StepResult[] = [];
  const transcript = (): Transcript => ({
    steps,
    unused_mocks: mocks.unused(),
    unknown_mocks: unknownMocksIn(steps),
  });
  let current: { step: Step; result: StepResult } | undefined;
  let callCount = 0;

  async function admit(tool: SimulatedTool, params: Record<string, unknown>): Promise<AdmittedCall> {
    try {
      signal.throwIfAborted();
      if (!current) throw new Error(`The agent called ${tool.name} while it was not answering a message.`);
      if (++callCount > maxToolCalls) throw new Error(`The agent made more than ${maxToolCalls} tool calls.`);
      const { step, result } = current;
      const admitted = await gate?.admit(tool, params);
      const record = decideCall(tool, params, { scenario, step, mocks, admitted });
      signal.throwIfAborted();
      result.calls.push(record);
      if (record.outcome === "live") await onProgress?.(transcript());
      signal.throwIfAborted();
      return { record, admitted };
    } catch (error) {
      // An agent would take this for a tool's error, and carry on.
      ending.abort(error);
      throw error;
    }
  }

  async function playStep(step: Step, respond: Respond): Promise<void> {
    const earlier = [...steps];
    const result: StepResult = { message: step.message, calls: [], checks: [], criteria: [] };
    steps.push(result);
    await onProgress?.(transcript());
    await gate?.hear({ role: "user", text: step.message });
    current = { step, result };
    const reply = await respond(step.message, { signal });
    current = undefined;
    signal.throwIfAborted();
    if (typeof reply !== "string")
      throw new Error(`The agent's reply must be a string, not ${typeof reply}.`);
    result.reply = reply;
    await gate?.hear({ role: "assistant", text: reply });
    result.checks = (step.checks ?? []).map((check) =>
      runCheck(check, { calls: result.calls, tools, user: runAs?.user }),
    );
    if (judge && step.criteria?.length) {
      result.criteria = await judgeCriteria(step.criteria, { step: result, earlier }, { judge, signal });
    }
  }

  async function play(): Promise<void> {
    const respond = await options.agent(createCallTool(admit));
    for (const step of scenario.steps) {
      signal.throwIfAborted();
      await playStep(step, respond);
    }
  }

  try {
    await Promise.race([whenAborted(signal), play()]);
    return { name: scenario.name, status: statusOf(steps), ...transcript() };
  } catch (error) {
    return { name: scenario.name, status: "error", error: messageOf(error), ...transcript() };
  } finally {
    ending.abort(new Error("The scenario has ended."));
  }
}
