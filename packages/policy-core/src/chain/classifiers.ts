import type { ConditionContext } from "../conditions/context.js";
import { type JsonObject, messageOf } from "../format/json-values.js";
import { LAST_MESSAGES, NO_RECALL } from "../memory/recalled.js";
import type { Message, ToolCall } from "../schemas/call.js";
import type { ClassifierAnswer } from "../schemas/decision.js";
import type { Classifier } from "../schemas/policy.js";
import { inputFor } from "./classifier-input.js";

type ToolQuestion = {
  tool: string;
  pack: string | undefined;
  params: JsonObject;
  rule?: undefined;
  call?: undefined;
  messages?: undefined;
};
type RuleQuestion = {
  rule: string;
  call: ToolCall;
  /** The last messages of the session, oldest first, if the classifier asks for them. */
  messages?: Message[];
  tool?: undefined;
  pack?: undefined;
  params?: undefined;
};

/** A tool to call, or, where `rule` is set, a stored rule to judge the call with. */
export type ClassifierRequest = (ToolQuestion | RuleQuestion) & { signal: AbortSignal };

/**
 * Runs a classifier, and resolves to its answer as JSON. A rule answers `ALLOW`, `DENY` or `NEEDS_CONFIRMATION`,
 * alone or as the `verdict` of an object.
 */
export type Classify = (request: ClassifierRequest) => unknown;

export interface ClassifierOptions {
  classify?: Classify;
  /** How long each classifier may take. The default is 10 seconds. */
  timeoutMs?: number;
  /** Stops the classifiers, whose conditions are then unknown. */
  signal?: AbortSignal;
  /** Hears each classifier's answer or failure, in the form that `decide` takes as `answers`. */
  onAnswer?: (answer: ClassifierAnswer) => void;
}

const DEFAULT_TIMEOUT_MS = 10_000;

const sortedEntries = (object: object): [string, unknown][] =>
  Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1));

/** The same for two spellings of one classifier, whatever the order of their keys. */
export function classifierKey(classifier: Classifier): string {
  if ("rule" in classifier) return JSON.stringify([classifier.rule, classifier.messages]);
  const { tool, pack, input } = classifier;
  return JSON.stringify([tool, pack, input && sortedEntries(input)]);
}

/** Judging without the messages could clear a call that they would not, so not having them is a failure. */
function messagesFor(
  { messages: count }: { messages?: number },
  context?: ConditionContext,
): { messages?: Message[] } {
  if (count === undefined) return {};
  const recalled = (context?.memory ?? NO_RECALL).whole(LAST_MESSAGES);
  if (recalled.unknown) throw new Error(`the conversation ${recalled.unknown.detail}`);
  return { messages: ((recalled.value ?? []) as Message[]).slice(-count) };
}

async function ask(
  question: ToolQuestion | RuleQuestion,
  classify: Classify,
  options: ClassifierOptions,
): Promise<unknown> {
  const { timeoutMs = DEFAULT_TIMEOUT_MS, signal: outer } = options;
  outer?.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  const cancel = (): void => controller.abort(outer?.reason);
  const timer = setTimeout(
    () => controller.abort(new Error(`it timed out after ${timeoutMs} ms`)),
    Math.min(timeoutMs, 2 ** 31 - 1),
  );
  outer?.addEventListener("abort", cancel);
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      Promise.resolve(classify({ ...question, signal })).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    outer?.removeEventListener("abort", cancel);
  }
}

/** Runs the classifiers of one decision, each at most once for each input. What it returns never rejects. */
export function classifierRunner(
  { call, context }: { call: ToolCall; context?: ConditionContext },
  classify: Classify,
  options: ClassifierOptions,
): (classifier: Classifier) => Promise<ClassifierAnswer> {
  const asked = new Map<string, Promise<unknown>>();
  return async (classifier) => {
    try {
      const question: ToolQuestion | RuleQuestion =
        "rule" in classifier
          ? { rule: classifier.rule, call, ...messagesFor(classifier, context) }
          : { tool: classifier.tool, pack: classifier.pack, params: inputFor(classifier, call) };
      const key = JSON.stringify([
        question.rule,
        question.messages?.length,
        question.tool,
        question.pack,
        question.params && sortedEntries(question.params),
      ]);
      if (!asked.has(key)) asked.set(key, ask(question, classify, options));
      return { classifier, answer: await asked.get(key) };
    } catch (error) {
      return { classifier, error: messageOf(error).slice(0, 500) };
    }
  };
}
