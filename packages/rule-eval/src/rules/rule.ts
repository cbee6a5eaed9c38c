import { type Static, type TArray, type TString, Type } from "@sinclair/typebox";
import { ModalitySchema, RuleStatusSchema, SeveritySchema } from "./keywords.js";

const LONGEST_TEXT = 10_000;

const texts = (maxLength: number): TArray<TString> =>
  Type.Array(Type.String({ minLength: 1, maxLength }), { maxItems: 100 });

export const RuleSchema = Type.Object(
  {
    statement: Type.String({ pattern: "\\S", maxLength: LONGEST_TEXT }),
    modality: Type.Optional(ModalitySchema),
    severity: Type.Optional(SeveritySchema),
    status: Type.Optional(RuleStatusSchema),
    scope: Type.Optional(texts(500)),
    tags: Type.Optional(texts(200)),
    rationale: Type.Optional(Type.String({ maxLength: LONGEST_TEXT })),
    context: Type.Optional(Type.String({ maxLength: LONGEST_TEXT })),
    preconditions: Type.Optional(texts(LONGEST_TEXT)),
    exceptions: Type.Optional(texts(LONGEST_TEXT)),
    following_examples: Type.Optional(texts(LONGEST_TEXT)),
    violation_examples: Type.Optional(texts(LONGEST_TEXT)),
  },
  { additionalProperties: false },
);

export type Rule = Static<typeof RuleSchema>;

export const DEFAULT_MODALITY = "MUST";
export const DEFAULT_SEVERITY = "MEDIUM";

/** A rule about to be stored, with every field filled in. It is a DRAFT unless it says otherwise. */
export function newDraft(rule: Rule): Required<Rule> {
  return {
    modality: DEFAULT_MODALITY,
    severity: DEFAULT_SEVERITY,
    status: "DRAFT",
    scope: [],
    tags: [],
    rationale: "",
    context: "",
    preconditions: [],
    exceptions: [],
    following_examples: [],
    violation_examples: [],
    ...rule,
  };
}

/** A rule with no status, as in a file, is in force. */
export function isInForce({ status = "EFFECTIVE" }: Pick<Rule, "status">): boolean {
  return status === "APPROVED" || status === "EFFECTIVE";
}

/** Everything about a rule that bears on a verdict, as the model reads it. */
export function describeRule(rule: Rule): string {
  const list = (items: string[] = []): string =>
    items.map((item) => `- ${item.replaceAll("\n", "\n  ")}`).join("\n");
  const sections = {
    Statement: rule.statement,
    Modality: rule.modality ?? DEFAULT_MODALITY,
    Severity: rule.severity ?? DEFAULT_SEVERITY,
    "Why the rule exists": rule.rationale,
    Background: rule.context,
    "Preconditions (the rule applies only when all of them hold)": list(rule.preconditions),
    "Exceptions (the rule does not apply when any of them holds)": list(rule.exceptions),
    "Examples that follow the rule": list(rule.following_examples),
    "Examples that breach the rule": list(rule.violation_examples),
  };
  return Object.entries(sections)
    .flatMap(([title, text]) => (text ? `${title}:\n${text}` : []))
    .join("\n\n");
}
