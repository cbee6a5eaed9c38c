import type { Answer, CallStatus, GateDecision } from "../schemas/gate.js";

/** Whether a call could run, in the words that the gate and Tool History share. */
export function statusOf(
  { effect, decided_by }: Pick<GateDecision, "effect" | "decided_by">,
  { answer, shadow }: { answer?: Pick<Answer, "status"> | null; shadow?: boolean },
): CallStatus {
  if (effect === "allow") return "allowed";
  if (shadow) return "shadow";
  if (decided_by === "refusal") return "refused";
  return effect === "ask" ? (answer?.status ?? "waiting") : "blocked";
}

export const mayRun = (status: CallStatus): boolean =>
  status === "allowed" || status === "approved" || status === "shadow";
