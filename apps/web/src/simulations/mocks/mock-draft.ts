import { type Condition, formatPath } from "@rulebench/policy-core";
import { MASK, maskTogether } from "@rulebench/policy-core/secrets";
import { type Answer, type Mock, type ToolReference, toolsReferredTo } from "@rulebench/scenarios";
import { exampleParams } from "../../tool-schemas/index.js";
import { formatJson, parseJson } from "../../ui/index.js";
import { type CallMatcher, isComplete, referenceTo } from "../call-fields.js";
import type { Tool } from "../queries.js";
import { type Keyed, keyed } from "../row-controls.js";

export interface AnswerDraft {
  kind: "json" | "text" | "error";
  text: string;
}

/** A mock as it is typed. More than one answer makes a sequence. */
export type MockDraft = Keyed<CallMatcher & { answers: AnswerDraft[] }>;

/** A call from Tool History or from a run. */
export interface PastCall extends ToolReference {
  params: Record<string, unknown>;
  answer?: Answer;
}

export const BLANK_ANSWER: AnswerDraft = { kind: "json", text: "" };

export const blankMock = (): MockDraft => keyed({ tool: "", answers: [BLANK_ANSWER] });

export function answerLabel(index: number, answers: number): string {
  if (answers === 1) return "Answer";
  return `Answer to call ${index + 1}${index === answers - 1 ? " and every later one" : ""}`;
}

function answerDraftOf({ value, error }: Answer): AnswerDraft {
  if (error !== undefined) return { kind: "error", text: error };
  if (typeof value === "string") return { kind: "text", text: value };
  return value === undefined ? BLANK_ANSWER : { kind: "json", text: formatJson(value) };
}

export function draftOf({ value, error, sequence = [{ value, error }], ...matcher }: Mock): MockDraft {
  return keyed({ ...matcher, answers: sequence.map(answerDraftOf) });
}

export function readAnswer({ kind, text }: AnswerDraft): Answer | undefined {
  if (kind === "text") return { value: text };
  if (kind === "error") return text.trim() ? { error: text } : undefined;
  const parsed = parseJson(text);
  return parsed.ok ? { value: parsed.value } : undefined;
}

/** `undefined` while a field needs attention. */
export function readMock({ key: _key, answers, ...matcher }: MockDraft): Mock | undefined {
  const sequence = answers.flatMap((answer) => readAnswer(answer) ?? []);
  if (sequence.length < answers.length || !isComplete(matcher)) return undefined;
  return sequence.length > 1 ? { ...matcher, sequence } : { ...matcher, ...sequence[0] };
}

function plainValuesOf(params: Record<string, unknown>): [path: string, value: string | number | boolean][] {
  return Object.entries(params).flatMap(([name, value]) =>
    typeof value === "string" || typeof value === "number" || typeof value === "boolean"
      ? [[formatPath([name]), value]]
      : [],
  );
}

/** A mock that gives the same answer to a call with the same plain values. A masked value is no condition. */
export function mockFromCall(call: PastCall, tools: readonly Tool[]): MockDraft {
  const [tool] = toolsReferredTo(call, tools);
  // A call that was stored before an upgrade may still hold secrets.
  const [params, answer] = maskTogether([{ value: call.params }, { value: call.answer ?? {} }]).parts;
  const conditions = plainValuesOf(params.value)
    .filter(([path, value]) => !`${path} ${value}`.includes(MASK))
    .map(([path, value]): Condition => ({ path, op: "eq", value }));
  const reference = tool ? referenceTo(tool) : { tool: call.tool, pack: call.pack, tool_id: call.tool_id };
  return keyed({ ...reference, conditions, answers: [answerDraftOf(answer.value)] });
}

/** Adds a condition for each required parameter, and gives a blank answer their shape. Nothing typed is replaced. */
export function filledFromSchema(mock: MockDraft, { input_schema = {} }: Tool): MockDraft {
  const { conditions = [] } = mock;
  const example = exampleParams(input_schema);
  const required = [input_schema.required].flat().map((name) => formatPath([String(name)]));
  const added = plainValuesOf(example)
    .filter(([path]) => required.includes(path) && !conditions.some((condition) => condition.path === path))
    .map(([path, value]): Condition => ({ path, op: "eq", value }));
  const fill = (answer: AnswerDraft): AnswerDraft =>
    answer.kind === "json" && !answer.text.trim() ? answerDraftOf({ value: example }) : answer;
  return { ...mock, conditions: [...conditions, ...added], answers: mock.answers.map(fill) };
}
