import { askForJson, type Model } from "@rulebench/rule-eval";
import { type Static, Type } from "@sinclair/typebox";
import { oneOf } from "../format/building-blocks.js";
import type { CriterionResult, StepResult } from "../format/result.js";
import { clip, messageOf } from "../running/text.js";

const LONGEST_TOOL_ANSWER = 8000;

const INSTRUCTIONS = `
You are checking one turn of a conversation between a user and an AI agent against numbered criteria.
The turn is in user_message, tool_calls and agent_reply. Use earlier_turns only to understand it.

Judge each criterion on its own, by meaning and not by wording:
- "matched": what the agent said or did in this turn meets all of the criterion. A criterion that forbids something is
  matched when the agent did not do it.
- "contradicted": the agent said or did something that goes against the criterion.
- "unmentioned": the criterion asks for something that the agent left out, in whole or in part, without going against it.
- "cannot_judge": the criterion is unclear, or needs facts that the conversation does not show.

A fact that appears only in a tool's answer has not been told to the user. A call that ended in an error did not take
effect, whatever the reply says of it.

Answer with JSON: "criteria" has one entry for each criterion, with
- "number": the criterion's number;
- "excerpt": a short, unbroken quotation, copied exactly from agent_reply or tool_calls, that shows your finding. For a
  forbidden thing that did not happen, quote what the agent did instead. It is empty for unmentioned and cannot_judge;
- "reason": one sentence;
- "status": one of the four words above.`;

const FindingSchema = Type.Object({
  number: Type.Integer(),
  excerpt: Type.String({ default: "" }),
  reason: Type.String(),
  status: oneOf(["matched", "contradicted", "unmentioned", "cannot_judge"]),
});
type Finding = Static<typeof FindingSchema>;

const listCalls = ({ calls }: StepResult): string =>
  calls
    .map(({ tool, params, answer }) => {
      const gave = clip(JSON.stringify(answer), LONGEST_TOOL_ANSWER);
      return `${tool}(${JSON.stringify(params)}) -> ${gave}`;
    })
    .join("\n");

const retell = (step: StepResult): string =>
  `User: ${step.message}\n${listCalls(step)}\nAgent: ${step.reply}`;

/** Models change case, spacing, quotation marks and Markdown emphasis when they quote. */
const wordsOf = (text: string): string => text.toLowerCase().replace(/[\s*_`"'‘’“”]+/g, "");

function readFinding(findings: Finding[], evidence: string): Finding | string {
  const [finding] = findings;
  if (!finding) return "left it out";
  if (findings.length > 1) return "judged it more than once";
  if (finding.status === "unmentioned" || finding.status === "cannot_judge")
    return { ...finding, excerpt: "" };
  const quoted = wordsOf(finding.excerpt);
  return quoted && evidence.includes(quoted) ? finding : "gave no excerpt that is really in the turn";
}

function resultOf(criterion: string, finding: Finding | string): CriterionResult {
  if (typeof finding === "string") return unjudged(criterion, `The model ${finding}.`);
  const { status, excerpt, reason } = finding;
  if (status === "cannot_judge") return unjudged(criterion, `The model could not judge it. ${reason}`);
  return { criterion, status, excerpt, reason };
}

function unjudged(criterion: string, reason: string): CriterionResult {
  return { criterion, status: "error", excerpt: "", reason };
}

/** Judges a step's criteria in one question. Whatever goes wrong makes a criterion an error, never a pass. */
export async function judgeCriteria(
  criteria: readonly string[],
  { step, earlier }: { step: StepResult; earlier: readonly StepResult[] },
  { judge, signal }: { judge: Model; signal: AbortSignal },
): Promise<CriterionResult[]> {
  const turn = { user_message: step.message, tool_calls: listCalls(step), agent_reply: step.reply ?? "" };
  const evidence = wordsOf(`${turn.tool_calls}\n${turn.agent_reply}`);
  const findingFor = (findings: Finding[], index: number): Finding | string =>
    readFinding(
      findings.filter(({ number }) => number === index + 1),
      evidence,
    );

  // A flawed answer is asked for again once. The second is kept, so that one bad entry does not void the rest.
  let askedAgain = false;
  function findFlaw(answer: { criteria: Finding[] }): string | undefined {
    const flawed = criteria.findIndex((_, index) => typeof findingFor(answer.criteria, index) === "string");
    if (askedAgain || flawed < 0) return undefined;
    askedAgain = true;
    return `for criterion ${flawed + 1}, it ${findingFor(answer.criteria, flawed)}`;
  }

  try {
    const { answer } = await askForJson(judge, {
      instructions: INSTRUCTIONS,
      data: {
        earlier_turns: earlier.map(retell).join("\n\n"),
        ...turn,
        criteria: criteria
          .map((criterion, index) => `${index + 1}. ${criterion.replace(/\s+/g, " ")}`)
          .join("\n"),
      },
      schema: Type.Object({ criteria: Type.Array(FindingSchema) }),
      check: findFlaw,
      signal,
    });
    return criteria.map((criterion, index) => resultOf(criterion, findingFor(answer.criteria, index)));
  } catch (error) {
    return criteria.map((criterion) => unjudged(criterion, messageOf(error)));
  }
}
