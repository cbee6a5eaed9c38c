import type { CallRecord } from "@rulebench/scenarios";
import { Ban, FlaskConical, ShieldX, VenetianMask, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { StatusBadge } from "../ui/index.js";

export const OUTCOMES = {
  mock: { tone: "info", icon: VenetianMask, children: "Mocked" },
  live: { tone: "warning", icon: Zap, children: "Live" },
  blocked: { tone: "neutral", icon: Ban, children: "Blocked" },
  simulated_success: { tone: "good", icon: FlaskConical, children: "Simulated success" },
  refused: { tone: "bad", icon: ShieldX, children: "Refused" },
} as const;

export function OutcomeBadge({ outcome }: Pick<CallRecord, "outcome">): ReactNode {
  return <StatusBadge {...OUTCOMES[outcome]} flex="none" />;
}
