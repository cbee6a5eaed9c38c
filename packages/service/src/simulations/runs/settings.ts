import type { Environment } from "../../runtime/index.js";

export function scenarioTimeoutSeconds(env: Environment): number {
  const seconds = Number(env.RULEBENCH_SCENARIO_TIMEOUT_SECONDS?.trim() || 600);
  if (Number.isInteger(seconds) && seconds >= 1 && seconds <= 86_400) return seconds;
  throw new Error("RULEBENCH_SCENARIO_TIMEOUT_SECONDS must be a whole number from 1 to 86400.");
}
