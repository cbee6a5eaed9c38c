import {
  type Judgement,
  judge,
  type Rule,
  RuleSchema,
  type Suggestion,
  suggestInput,
} from "@rulebench/rule-eval";
import { type Static, Type } from "@sinclair/typebox";
import { Id, Input, invalid, JsonObject, Nullable, OneOf } from "../../requests/index.js";
import { modelsOf, type Service } from "../../runtime/index.js";
import { refusingBadInput } from "../input-errors.js";
import { getJudgedRule } from "../rules/read-rules.js";

const { statement, modality, severity } = Type.Required(RuleSchema).properties;

const RuleChoice = Type.Object({
  rule_id: Type.Optional(
    Nullable({ ...Id, description: "A stored rule, judged in full. It wins over the inline fields." }),
  ),
  rule_statement: Type.Optional(Nullable(Type.String({ maxLength: statement.maxLength }))),
  rule_modality: Type.Optional(Nullable(modality)),
  rule_severity: Type.Optional(Nullable(severity)),
});

export const PlaygroundRequest = Input({
  ...RuleChoice.properties,
  sample_code: Type.Optional(
    Nullable(Type.String({ description: "A diff or a snippet. It wins over facts." })),
  ),
  sample_facts: Type.Optional(Type.Union([JsonObject, Type.String(), Type.Null()])),
});

export const SuggestionRequest = Input({
  ...RuleChoice.properties,
  input_mode: Type.Optional(OneOf(["code", "scenario"])),
  violating: Type.Optional(Type.Boolean({ description: "True by default." })),
});

async function chosenRule(
  service: Service,
  workspaceId: string,
  choice: Static<typeof RuleChoice>,
): Promise<Rule> {
  if (choice.rule_id) return getJudgedRule(service, workspaceId, choice.rule_id);
  if (!choice.rule_statement?.trim()) throw invalid("rule_statement", "Give rule_statement or rule_id.");
  return {
    statement: choice.rule_statement,
    modality: choice.rule_modality ?? undefined,
    severity: choice.rule_severity ?? undefined,
  };
}

/** The sandbox: production's pipeline with no cache and no audit log around it. */
export async function evaluateInPlayground(
  service: Service,
  workspaceId: string,
  request: Static<typeof PlaygroundRequest>,
  signal: AbortSignal,
): Promise<Judgement> {
  const rule = await chosenRule(service, workspaceId, request);
  const input = { code: request.sample_code ?? undefined, facts: request.sample_facts ?? undefined };
  return refusingBadInput(["sample_code", "sample_facts"], () =>
    judge(modelsOf(service).ask, rule, input, { signal }),
  );
}

export async function suggestPlaygroundInput(
  service: Service,
  workspaceId: string,
  request: Static<typeof SuggestionRequest>,
  signal: AbortSignal,
): Promise<Suggestion> {
  const rule = await chosenRule(service, workspaceId, request);
  const options = { inputMode: request.input_mode, violating: request.violating, signal };
  return suggestInput(modelsOf(service).ask, rule, options);
}
