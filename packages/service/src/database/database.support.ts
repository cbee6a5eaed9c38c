import { firstIdAt } from "../tool-history/call-ids.js";

/** A call that a client decided at some time, as it reports it. */
export function reportedCall(time, { tool = "act", effect = "allow", params = {} } = {}) {
  return {
    id: `${firstIdAt(time).slice(0, 13)}-7${crypto.randomUUID().slice(15)}`,
    call: { tool, user: { id: "admin", role: "admin", groups: [] }, source: "chat", params },
    is_member: true,
    decision: {
      allowed: effect === "allow",
      effect,
      decided_by: "default",
      rule_id: null,
      reason: "",
      revision: 0,
    },
    classifiers: [],
  };
}

export const report = (caller, calls) => caller.ok.post("/tool-calls/batch", { calls, outcomes: [] });

export const readiness = async ({ url }) => (await fetch(`${url}/readyz`)).status;

/** Words that do not compress, and look like no secret. */
export function filler(length) {
  const bytes = Array.from({ length }, (_, index) => (index % 6 === 5 ? 32 : 97 + Math.random() * 26));
  return Buffer.from(bytes).toString();
}
