import { showUnseen } from "@rulebench/policy-core";
import { Hand } from "lucide-react";
import type { ReactNode } from "react";
import { StatusBadge } from "../ui/index.js";
import type { Approval } from "./queries.js";

const STATUSES = {
  pending: { tone: "warning", icon: Hand, children: "Waiting" },
  approved: { tone: "good", children: "Approved" },
  used: { tone: "good", children: "Approved and used" },
  denied: { tone: "bad", children: "Denied" },
  expired: { tone: "neutral", children: "Expired" },
} as const;

export function ApprovalStatus({ approval: { status, can_answer } }: { approval: Approval }): ReactNode {
  return <StatusBadge {...STATUSES[status]} {...(can_answer && { children: "Yours to answer" })} />;
}

export const personOf = ({ user_name, call }: Approval): string => user_name ?? showUnseen(call.user.id);

/** A call's value as an approver reads it. A character that hides or reorders text could change what it seems to say. */
export const valueText = (value: unknown, indent?: number): string =>
  showUnseen(typeof value === "string" && value.trim() ? value : JSON.stringify(value, null, indent));

export const paramsLine = (params: object = {}): string =>
  Object.entries(params)
    .map(([name, value]) => `${showUnseen(name)}: ${valueText(value)}`)
    .join(", ");
