import type { Answer, GateDecision } from "../schemas/gate.js";
import type { Approvers } from "../schemas/policy.js";

const describeList = (approvers: Approvers): string =>
  approvers
    .map((approver) =>
      Object.entries(approver)
        .map(([kind, name]) => `${kind} ${name}`)
        .join(" with "),
    )
    .join(" or ");

/**
 * Who may answer, in words. Undefined if the rule names nobody.
 *
 * @example describeApprovers({ approvers: [{ group: "finance" }, { role: "admin" }] }) // "group finance or role admin"
 */
export function describeApprovers({
  approvers,
  also_approvers = [],
}: Pick<GateDecision, "approvers" | "also_approvers">): string | undefined {
  return approvers && [approvers, ...also_approvers].map(describeList).join(", and also ");
}

/** Stands for the answer while a request is in the inbox. It is never recorded. */
export const IN_INBOX: Answer = Object.freeze({ status: "unanswered" });

export const outOfReach = (decision: GateDecision): Answer => ({
  status: "unanswered",
  note: `only ${describeApprovers(decision)} may approve it, and they cannot be asked from here.`,
});

/** A yes to a rule with `approvers` is void if it comes from the person whom the call is for. */
export function unlessOwn(answer: Answer | undefined, user: unknown): Answer | undefined {
  const id = typeof user === "string" ? user : (user as { id?: string } | undefined)?.id;
  if (answer?.status !== "approved" || answer.by === undefined || answer.by !== id) return answer;
  return { status: "unanswered", note: "the person whom the call is for may not approve it." };
}
