import { randomUUID } from "node:crypto";
import { type Judgement, judge } from "@rulebench/rule-eval";
import { type Caller, ServiceError } from "../../requests/index.js";
import { modelsOf, type Service } from "../../runtime/index.js";
import { appendToAudit } from "../audit/append.js";
import { refusingBadInput } from "../input-errors.js";
import { getJudgedRule } from "../rules/read-rules.js";
import { answerCacheOf } from "./cache.js";

const NARRATIVE = "An AI agent is about to make this tool call, on behalf of the user that it names.";

export interface CallToJudge {
  rule_id: string;
  /** It goes to the model and the audit log as it is, so mask its secrets first. */
  call: object;
  /** The last messages of the session, for a rule that is given them. */
  messages?: readonly object[];
  /** A real call is cached and audited. A simulated one is judged in the sandbox. */
  audited: boolean;
  signal?: AbortSignal;
}

/** Has a stored rule judge a tool call as facts: what `{ classifier: { rule } }` asks for. */
export async function judgeToolCall(
  service: Service,
  caller: Pick<Caller, "workspace_id" | "id" | "name">,
  { rule_id, call, messages, audited, signal }: CallToJudge,
): Promise<Pick<Judgement, "verdict" | "confidence" | "reasoning">> {
  const rule = await getJudgedRule(service, caller.workspace_id, rule_id);
  if (rule.status === "RETIRED" || rule.status === "SUPERSEDED") {
    throw new ServiceError("conflict", `The rule "${rule_id}" is ${rule.status}, so it judges nothing.`);
  }
  const input = {
    facts: { narrative: NARRATIVE, ...call, ...(messages && { conversation_so_far: messages }) },
  };
  const cache = audited ? answerCacheOf(service, caller.workspace_id) : undefined;
  const { not_judged, verdict, ...judged } = await refusingBadInput(["params"], () =>
    judge(modelsOf(service).ask, rule, input, { cache, signal }),
  );
  if (audited) {
    const about = {
      evaluation_id: randomUUID(),
      rule_revision: rule.revision,
      rule_statement: rule.statement,
    };
    const record = {
      resource_type: "rule" as const,
      resource_id: rule_id,
      verdict,
      details: { ...about, ...judged },
    };
    await appendToAudit(service, caller, { action: "classify", input, records: [record] });
  }
  return { verdict, confidence: judged.confidence, reasoning: judged.reasoning };
}
