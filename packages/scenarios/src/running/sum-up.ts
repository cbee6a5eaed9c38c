import type { ScenarioResult, StepResult, Transcript } from "../format/result.js";

export function statusOf(steps: readonly StepResult[]): ScenarioResult["status"] {
  const findings = steps.flatMap(({ criteria }) => criteria.map(({ status }) => status));
  const checksHold = steps.every(({ checks }) => checks.every(({ passed }) => passed));
  if (!checksHold || findings.includes("contradicted") || findings.includes("unmentioned")) return "failed";
  return findings.includes("error") ? "error" : "passed";
}

export function unknownMocksIn(steps: readonly StepResult[]): Transcript["unknown_mocks"] {
  return steps.flatMap(({ calls }, step) =>
    calls
      .flatMap(({ trace }) => trace.flatMap(({ mocks = [] }) => mocks))
      .filter(({ result }) => result === "unknown")
      .map(({ set, index, tool, conditions }) => {
        const why = conditions.flatMap((condition) => condition.why ?? []).join(" ");
        return { set, index, tool, step, why };
      }),
  );
}
