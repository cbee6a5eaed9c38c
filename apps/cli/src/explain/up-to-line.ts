import type { Inputs, Policy, ToolCall } from "@rulebench/policy-core";
import { fileSession } from "../check/file-session.js";
import { readLines } from "../check/lines.js";
import { InputError } from "../exit.js";
import type { CallOptions } from "../input/caller.js";
import { nameOf } from "../input/files.js";

/** The call on a line, with the time and the memory that `check` would have there. */
export async function callOnLine(
  policy: Policy,
  { file, line }: { file: string; line: number },
  options: CallOptions,
): Promise<{ call: ToolCall; inputs: Inputs }> {
  const session = fileSession(policy);
  for await (const read of readLines(file, options)) {
    if (read.line > line) break;
    const entry = session.reach(read);
    if (entry.line < line) {
      if (policy.memory && entry.kind === "message") await session.hear(entry);
      if (policy.memory && entry.kind === "call") await session.decide(entry);
    } else if (entry.kind === "problem") throw new InputError(`${nameOf(file)}:${line}: ${entry.problem}`);
    else if (entry.kind === "message")
      throw new InputError(`Line ${line} of ${nameOf(file)} is a message, not a call.`);
    else return { call: entry.call, inputs: await session.inputsFor(entry.call) };
  }
  throw new InputError(`There is no call on line ${line} of ${nameOf(file)}.`);
}
