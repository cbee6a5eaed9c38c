import {
  type CallOutcome,
  isObject,
  type JsonObject,
  type Message,
  parseTime,
  type Said,
  type ToolCall,
} from "@rulebench/policy-core";
import { type CallOptions, userFrom } from "../input/caller.js";
import { callFrom } from "../input/calls-file.js";
import { readJsonLines } from "../input/json-lines.js";

/** A line of a file of calls. `time` is NaN if the line has one that cannot be read. */
export type Line = { readonly line: number } & (
  | { readonly kind: "problem"; readonly problem: string }
  | { readonly kind: "message"; readonly said: Said; readonly time?: number }
  | {
      readonly kind: "call";
      readonly call: ToolCall;
      readonly record: JsonObject;
      readonly time?: number;
      readonly outcome?: CallOutcome;
    }
);

export const BAD_TIME = '"time" must be as in ISO 8601, such as 2026-01-31T09:00:00Z.';

const timeOf = ({ time }: JsonObject): number | undefined => (time == null ? undefined : parseTime(time));

/** A line's own `result` or `error`, or the `outcome` of a line from Tool History. */
function outcomeOf({ result, error, outcome }: JsonObject): CallOutcome | undefined {
  if (error != null)
    return { status: "failed", error: typeof error === "string" ? error : JSON.stringify(error) };
  if (result !== undefined) return { status: "succeeded", result };
  const isOutcome =
    isObject(outcome) && ["succeeded", "failed", "not_run"].includes(outcome.status as string);
  return isOutcome ? (outcome as CallOutcome) : undefined;
}

function messageLine(record: JsonObject, line: number, options: CallOptions): Line {
  const { message, session, user = userFrom(options) } = record;
  const role = isObject(message) && String(message.role).toLowerCase();
  const problem = (text: string): Line => ({ line, kind: "problem", problem: text });
  if (!isObject(message) || (role !== "user" && role !== "assistant") || typeof message.text !== "string")
    return problem('A message is {"role": "user" or "assistant", "text": "…"}.');
  if (typeof session !== "number" && (typeof session !== "string" || session === ""))
    return problem('A message needs a "session".');
  if (!isObject(user) || typeof user.id !== "string")
    return problem("A message's user must be an object with an id.");
  const messages: Message[] = [{ role, text: message.text }];
  return {
    line,
    kind: "message",
    said: { user: { id: user.id }, session: String(session), messages },
    time: timeOf(record),
  };
}

/** Streams a file's calls, with their outcomes, and the messages between them. */
export async function* readLines(file: string, options: CallOptions): AsyncGenerator<Line> {
  for await (const entry of readJsonLines(file)) {
    const { line } = entry;
    if (
      entry.problem === undefined &&
      isObject(entry.value) &&
      "message" in entry.value &&
      !("tool" in entry.value)
    ) {
      yield messageLine(entry.value, line, options);
      continue;
    }
    const read = entry.problem === undefined ? callFrom(entry.value, options) : entry;
    yield read.problem === undefined
      ? { line, kind: "call", ...read, time: timeOf(read.record), outcome: outcomeOf(read.record) }
      : { line, kind: "problem", problem: read.problem };
  }
}
