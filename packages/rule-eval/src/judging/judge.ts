import type { JudgeInput } from "../input/input.js";
import { type PreparedInput, prepareInput } from "../input/prepare-input.js";
import { askForJson } from "../model/ask-for-json.js";
import { addUsage, type Model, type Usage } from "../model/model.js";
import { PROMPTS } from "../prompts/index.js";
import { combineVerdicts } from "../rules/keywords.js";
import { DEFAULT_SEVERITY, describeRule, type Rule } from "../rules/rule.js";
import { type Answer, CodeAnswer, FactsAnswer } from "./answer.js";
import { checkLocations } from "./check-locations.js";
import type { Judgement } from "./judgement.js";
import { mapConcurrently } from "./map-concurrently.js";

const PARTS_AT_ONCE = 8;
const ONE_PART =
  "The change is large, so you are shown one part of it and the others are judged separately. Judge this " +
  "part, and do not count it against the change that something is absent here which may be in another.";

/**
 * Stands around each question to the model. `key` is the whole question (prompt, rule, input and schema), and
 * `ask` resolves only with a checked answer, which is plain JSON, so a failure cannot be stored.
 */
export type AnswerCache = <T>(
  key: string,
  ask: (signal?: AbortSignal) => Promise<T>,
  signal: AbortSignal,
) => Promise<T>;

export interface JudgeOptions {
  signal?: AbortSignal;
  cache?: AnswerCache;
}

const noCache: AnswerCache = (_key, ask, signal) => ask(signal);

function combineAnswers(
  answers: readonly Answer[],
  input: PreparedInput,
): Omit<Judgement, "cached" | "usage"> {
  const verdict = combineVerdicts(answers.map((answer) => answer.verdict));
  const deciding = answers.filter((answer) => answer.verdict === verdict);
  const confidences = deciding.map((answer) => answer.confidence);
  const joined = (field: "reasoning" | "issue_description" | "fix_suggestion"): string =>
    [...new Set(deciding.map((answer) => answer[field]).filter(Boolean))].join("\n\n");
  const claims = answers.flatMap((answer) => (answer.verdict === "ALLOW" ? [] : (answer.locations ?? [])));
  return {
    verdict,
    // One breach is enough to deny, but every part must be clean to allow.
    confidence: verdict === "ALLOW" ? Math.min(...confidences) : Math.max(...confidences),
    reasoning: joined("reasoning"),
    issue_description: joined("issue_description"),
    fix_suggestion: joined("fix_suggestion"),
    locations: input.type === "code" ? checkLocations(claims, input.files) : [],
    not_judged: input.not_judged,
  };
}

export async function judgePrepared(
  model: Model,
  rule: Rule,
  input: PreparedInput,
  { signal, cache = noCache }: JudgeOptions,
): Promise<Judgement> {
  const sections = [PROMPTS[input.type], input.parts.length > 1 && ONE_PART, "THE RULE", describeRule(rule)];
  const common = {
    instructions: sections.filter(Boolean).join("\n\n"),
    schema: input.type === "code" ? CodeAnswer : FactsAnswer,
    severity: rule.severity ?? DEFAULT_SEVERITY,
  };
  const spent: Usage[] = [];
  const replies = await mapConcurrently(input.parts, { limit: PARTS_AT_ONCE, signal }, (data, stop) => {
    const question = { ...common, data };
    const ask = async (signal?: AbortSignal): Promise<{ answer: Answer; model_ids: string[] }> => {
      const { answer, usage } = await askForJson(model, { ...question, signal });
      spent.push(usage);
      return { answer, model_ids: usage.model_ids };
    };
    return cache(JSON.stringify(question), ask, stop);
  });
  const answers = replies.map(({ answer }) => answer);
  const model_ids = [...new Set(replies.flatMap((reply) => reply.model_ids))];
  return {
    ...combineAnswers(answers, input),
    cached: spent.length === 0,
    usage: { ...addUsage(spent), model_ids },
  };
}

/**
 * Judges code or facts against one rule. It throws a `ModelError` if the model gives no usable answer, and a
 * `JudgeInputError` if the input is empty or too large.
 *
 * @example
 * const { verdict } = await judge(model, { statement: "Never log a password." }, { code: diff });
 */
export async function judge(
  model: Model,
  rule: Rule,
  input: JudgeInput,
  options: JudgeOptions = {},
): Promise<Judgement> {
  return judgePrepared(model, rule, prepareInput(input), options);
}
