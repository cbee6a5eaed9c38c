import { SIMULATION_STEPS } from "@rulebench/policy-core";
import type { CallRecord, MockPlace, ScenarioResult, StepResult } from "../format/result.js";
import { clip } from "./text.js";

const LONGEST_VALUE = 300;

const show = (value: unknown): string => clip(JSON.stringify(value) ?? "nothing", LONGEST_VALUE);

const nameMock = ({ set, index, tool }: MockPlace): string => `mock ${index + 1} (${tool}) of "${set}"`;

function whoAnswered({ answered_by, outcome, mock, tool_rules }: CallRecord): string {
  if (answered_by === "tool_rules") return `Tool rules: refused by ${tool_rules?.rule_id ?? "the default"}`;
  const label = SIMULATION_STEPS.find(({ step }) => step === answered_by)?.label;
  return `${label}: ${mock ? nameMock(mock) : outcome.replace("_", " ")}`;
}

function describeCall(call: CallRecord, index: number): string[] {
  const answer =
    call.answer?.error === undefined ? show(call.answer?.value) : `error ${show(call.answer.error)}`;
  return [`Call ${index + 1}: ${call.tool}(${show(call.params)})`, `  ${whoAnswered(call)} -> ${answer}`];
}

function describeStep(step: StepResult, index: number): string[] {
  const faults = [
    ...step.checks.filter(({ passed }) => !passed).map(({ check, reason }) => `Failed: ${check}. ${reason}`),
    ...step.criteria
      .filter(({ status }) => status !== "matched")
      .map(({ criterion, status, excerpt, reason }) =>
        `Criterion ${status}: ${show(criterion)} ${reason} ${excerpt && `Excerpt: ${show(excerpt)}`}`.trim(),
      ),
  ];
  if (faults.length === 0 && step.reply !== undefined) return [];
  const calls = step.calls.length > 0 ? step.calls.flatMap(describeCall) : ["No tool was called."];
  const lines = [...faults, ...calls, `Reply: ${show(step.reply)}`];
  return [`Step ${index + 1}: ${show(step.message)}`, ...lines.map((line) => `  ${line}`)];
}

/** What went wrong, for a terminal: each step at fault, with its calls and which of the five steps answered them. */
export function describeResult(result: ScenarioResult): string {
  const ending = result.status === "error" ? "ended in an error" : result.status;
  return [
    `Scenario "${result.name}" ${ending}. ${result.error ?? ""}`.trim(),
    ...result.steps.flatMap(describeStep),
    ...result.unknown_mocks.map(
      (mock) => `Passed over in step ${mock.step + 1}: ${nameMock(mock)}. ${mock.why}`,
    ),
    ...result.unused_mocks.map((mock) => `Never used: ${nameMock(mock)}`),
  ].join("\n");
}

/** Throws `describeResult` unless the scenario passed. It fits any test runner. */
export function assertPassed(result: ScenarioResult): void {
  if (result.status !== "passed") throw new Error(describeResult(result));
}
