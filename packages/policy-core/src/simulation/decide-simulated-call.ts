import { compileConditions } from "../conditions/condition-list.js";
import type { CallUser } from "../schemas/call.js";
import type { Condition } from "../schemas/policy.js";
import type { MockTrace, SimulatedDecision, SimulationTraceEntry } from "./schemas.js";
import { SIMULATION_STEPS, type SimulationStep } from "./steps.js";

export interface SimulatedCall {
  tool: string;
  pack?: string;
  params?: Record<string, unknown>;
  /** For conditions that use `value_from`. */
  user?: CallUser;
  cwd?: string;
}

/** What the five steps read of a mock. Whatever else it carries comes back untouched. */
export interface MockMatcher {
  tool: string;
  /** Narrows the mock to one pack, for an agent that has two tools of one name. */
  pack?: string;
  conditions?: readonly Condition[];
}

export interface SimulationSetup<Mock extends MockMatcher> {
  step_mocks?: readonly Mock[];
  scenario_mocks?: readonly Mock[];
  allow_live?: boolean;
  setting?: "live" | "blocked";
  built_in: "live" | "blocked" | "simulated_success";
}

type StepResult<Mock> = Pick<SimulationTraceEntry, "reason" | "mocks"> &
  Partial<Pick<SimulatedDecision<Mock>, "outcome" | "mock">>;

const SETTING_REASONS = new Map([
  ["live", "The tool policy lets this tool run live."],
  ["blocked", "The tool policy blocks this tool."],
]);

const DEFAULT_REASONS = new Map([
  ["live", "By default this tool runs live."],
  ["blocked", "This tool is blocked until someone reviews it and turns Run live on."],
  ["simulated_success", "This tool writes data, so its success is simulated."],
]);

/**
 * Decides what a tool call does in a simulation, and says why each earlier step had no answer.
 *
 * @example
 * decideSimulatedCall({ tool: "refund", params: {} }, { setting: "live", built_in: "blocked" });
 * // { answered_by: "policy", outcome: "live", trace: [...] }
 */
export function decideSimulatedCall<Mock extends MockMatcher>(
  call: SimulatedCall,
  setup: SimulationSetup<Mock>,
): SimulatedDecision<Mock> {
  const trace: SimulationTraceEntry[] = [];
  for (const { step } of SIMULATION_STEPS) {
    const { outcome, mock, ...explanation } = askStep(step, call, setup);
    trace.push({ step, status: outcome ? "answered" : "no_answer", ...explanation });
    if (!outcome) continue;
    for (const later of SIMULATION_STEPS.slice(trace.length)) {
      trace.push({ step: later.step, status: "not_reached", reason: "An earlier step answered." });
    }
    return { answered_by: step, outcome, ...(mock && { mock }), trace };
  }
  throw new TypeError('built_in must be "live", "blocked" or "simulated_success".');
}

function askStep<Mock extends MockMatcher>(
  step: SimulationStep,
  call: SimulatedCall,
  setup: SimulationSetup<Mock>,
): StepResult<Mock> {
  const { setting, built_in } = setup;
  switch (step) {
    case "step_mocks":
    case "scenario_mocks":
      return tryMocks(call, setup[step] ?? []);
    case "allow_live":
      return setup.allow_live === true
        ? { outcome: "live", reason: "The scenario allows this tool to run live." }
        : { reason: "The scenario does not have Allow live for this tool." };
    case "policy": {
      if (built_in === "simulated_success") {
        return { reason: "The tool policy never changes a Simulated success tool." };
      }
      if (!setting) return { reason: "The tool policy has no setting for this tool." };
      const reason = SETTING_REASONS.get(setting);
      if (!reason) throw new TypeError('setting must be "live", "blocked" or undefined.');
      return { outcome: setting, reason };
    }
    case "default": {
      const reason = DEFAULT_REASONS.get(built_in);
      return reason ? { outcome: built_in, reason } : { reason: "This tool has no default." };
    }
  }
}

function tryMocks<Mock extends MockMatcher>(call: SimulatedCall, mocks: readonly Mock[]): StepResult<Mock> {
  const facts = { params: call.params ?? {}, user: call.user, cwd: call.cwd };
  const tried: MockTrace[] = [];
  for (const [index, mock] of mocks.entries()) {
    if (mock.tool !== call.tool || (mock.pack && mock.pack !== call.pack)) continue;
    const conditions = compileConditions(mock.conditions ?? []);
    const result = conditions.test(facts);
    tried.push({ index, result, conditions: conditions.explain(facts) });
    if (result === "matched") return { outcome: "mock", mock, reason: "A mock matched.", mocks: tried };
  }
  if (tried.length === 0) return { reason: "There is no mock for this tool." };
  const unknown = tried.filter(({ result }) => result === "unknown").length;
  const note = unknown > 0 ? ` For ${unknown} of them the result is unknown.` : "";
  return { reason: `None of this tool's mocks matched.${note}`, mocks: tried };
}
