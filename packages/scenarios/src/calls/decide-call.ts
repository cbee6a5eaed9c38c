import {
  type Admission,
  type Approver,
  askNobody,
  type CallUser,
  createGate,
  type Decides,
  type Decision,
  decideSimulatedCall,
  inProcessMemory,
  isByPolicy,
  type Message,
  policyDecider,
  type SimulationTraceEntry,
} from "@rulebench/policy-core";
import type { Answer } from "../format/mock-set.js";
import type { CallRecord } from "../format/result.js";
import type { Scenario, Step } from "../format/scenario.js";
import type { Candidate, MockBook } from "./mock-book.js";
import type { SimulatedTool } from "./simulated-tool.js";

/** Puts every call to the tool rules first, as a call that `agent` makes for `user`. */
export interface RunAs {
  /** A compiled policy, or anything else that decides as one does. */
  readonly policy: Decides;
  readonly user: CallUser;
  readonly agent: string;
  /** The clock for memory and expressions, in milliseconds since 1970. By default, the real one. */
  readonly now?: () => number;
}

export interface ScenarioGate {
  admit(tool: SimulatedTool, params: Record<string, unknown>): Promise<Admission>;
  hear(message: Message): Promise<void>;
}

const SESSION = "scenario";

/** The gate for one scenario, which is one session with a memory of its own. */
// biome-ignore lint/plugin: a default only, which a test replaces
export function gateAs({ policy, user, agent, now = Date.now }: RunAs, scenario: Scenario): ScenarioGate {
  const status = scenario.approver === "approves" ? "approved" : "declined";
  const approver: Approver = scenario.approver ? () => ({ status }) : askNobody;
  const gate = createGate({
    decider: policyDecider({ policy, memory: inProcessMemory(), now }),
    approver,
    askApprovers: approver,
  });
  return {
    admit: ({ name, pack }, params) =>
      gate.admit({ tool: name, pack, user, agent, params, session: SESSION }),
    hear: (message) => gate.hear({ user, session: SESSION, messages: [message] }),
  };
}

interface Situation {
  readonly scenario: Scenario;
  readonly step: Step;
  readonly mocks: MockBook;
  /** What the gate made of the call, when the scenario runs as someone. */
  readonly admitted?: Admission;
}

const SIMULATED_SUCCESS: Answer = { value: { success: true } };

function blockedAnswer({ name }: SimulatedTool, byPolicy: boolean): Answer {
  const cause = byPolicy ? "the tool policy blocks it" : "it is not set to run live";
  return { error: `${name} was not called. In this simulation no mock answers the call, and ${cause}.` };
}

function refusedAnswer(
  { name }: SimulatedTool,
  { effect, reason }: Decision,
  { approver }: Scenario,
): Answer {
  const unapproved = `It needs an approval, which ${approver ? "was denied" : "nobody gives in this simulation"}`;
  const cause = effect === "ask" ? unapproved : "A tool rule refused it";
  return { error: `${name} was not called. ${cause}. ${reason}` };
}

function withPlaces(
  { mocks, ...entry }: SimulationTraceEntry,
  tried: Candidate[],
): CallRecord["trace"][number] {
  if (!mocks) return entry;
  return { ...entry, mocks: mocks.map((mock) => ({ ...mock, ...(tried[mock.index] as Candidate).place })) };
}

/** Settles who answers a call. The record has its answer too, unless the call is to be made live. */
export function decideCall(
  tool: SimulatedTool,
  params: Record<string, unknown>,
  { scenario, step, mocks, admitted }: Situation,
): CallRecord {
  const call = { tool: tool.name, ...(tool.pack === undefined ? {} : { pack: tool.pack }), params };
  const rules = admitted?.decision;
  if (rules && !isByPolicy(rules)) throw new Error(rules.reason, { cause: admitted.error });
  const known = { ...call, tool_id: tool.id, ...(rules && { tool_rules: rules }) };
  if (rules && !admitted.mayRun) {
    return {
      ...known,
      outcome: "refused",
      answered_by: "tool_rules",
      trace: [],
      answer: refusedAnswer(tool, rules, scenario),
    };
  }

  const step_mocks = mocks.candidates(step.mock_sets, tool);
  const scenario_mocks = mocks.candidates(scenario.mock_sets, tool);
  const allow_live = scenario.allow_live?.includes(tool.id) ?? false;
  const { answered_by, outcome, mock, trace } = decideSimulatedCall(
    { ...call, user: admitted?.call.user },
    { step_mocks, scenario_mocks, allow_live, setting: tool.setting, built_in: tool.built_in },
  );
  const record: CallRecord = {
    ...known,
    outcome,
    answered_by,
    trace: trace.map((entry) => withPlaces(entry, entry.step === "step_mocks" ? step_mocks : scenario_mocks)),
  };

  if (mock) return { ...record, mock: mock.place, answer: mocks.take(mock) };
  if (outcome === "simulated_success") return { ...record, answer: SIMULATED_SUCCESS };
  if (outcome !== "live") return { ...record, answer: blockedAnswer(tool, answered_by === "policy") };
  return record;
}
