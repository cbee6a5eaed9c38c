import type { Static, TSchema } from "@sinclair/typebox";
import { delimit } from "./delimit.js";
import { addUsage, type Model, type ModelReply, type ModelRequest, type Usage } from "./model.js";
import { ModelError } from "./model-error.js";
import { portableSchema } from "./portable-schema.js";
import { readAnswer } from "./read-answer.js";

const ATTEMPTS = 2;

export interface Question<T extends TSchema> extends Pick<ModelRequest, "severity" | "signal"> {
  /** Goes in the system message. */
  instructions: string;
  /** Untrusted text by name. Each piece is delimited so that it cannot close its block. */
  data: Record<string, string>;
  /** A TypeBox schema. A property with a `default` may be left out of the answer. */
  schema: T;
  /** A check that the schema cannot express. Return what is wrong, as a clause, to have the model asked again. */
  check?: (answer: Static<T>) => string | undefined;
}

function usageOf({ model_id, input_tokens = 0, output_tokens = 0 }: ModelReply): Usage {
  return { model_ids: model_id ? [model_id] : [], input_tokens, output_tokens };
}

function accept<T extends TSchema>(
  reply: ModelReply,
  question: Question<T>,
): { value: Static<T> } | ModelError {
  const detail = reply.finish_detail ? ` (${reply.finish_detail})` : "";
  if (reply.finish === "cut_off")
    return new ModelError("cut_off", `The model's answer was cut off${detail}.`);
  if (reply.finish === "blocked")
    return new ModelError("blocked", `The provider blocked the answer${detail}.`);
  const reading = readAnswer(reply.text, question.schema);
  const problem = "problem" in reading ? reading.problem : question.check?.(reading.value);
  if ("value" in reading && problem === undefined) return reading;
  return new ModelError("malformed", `The model's answer is malformed: ${problem}.`);
}

/**
 * Asks a model for JSON and checks it. A cut-off, blocked or malformed answer is asked for once more,
 * and then throws a `ModelError`.
 */
export async function askForJson<T extends TSchema>(
  model: Model,
  question: Question<T>,
): Promise<{ answer: Static<T>; usage: Usage }> {
  const { severity, signal } = question;
  const { notice, prompt } = delimit(question.data);
  const schema = portableSchema(question.schema);
  const usages: Usage[] = [];
  const instructions = `${question.instructions.trim()}\n\n${notice}`;
  let system = instructions;
  for (let attempt = 1; ; attempt++) {
    signal?.throwIfAborted();
    const given = await model({ system, prompt, schema, severity, signal });
    const reply = typeof given === "string" ? { text: given } : given;
    usages.push(usageOf(reply));
    const outcome = accept(reply, question);
    if (!(outcome instanceof ModelError)) return { answer: outcome.value, usage: addUsage(usages) };
    if (attempt === ATTEMPTS) throw outcome;
    system = `${instructions}\n\nAn earlier attempt failed. ${outcome.message} Reply with one brief, complete JSON object.`;
  }
}
