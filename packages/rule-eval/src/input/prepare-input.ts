import type { CodeFile } from "../diff/code-file.js";
import { checkLimit, INPUT_LIMITS, type JudgeInput, JudgeInputError } from "./input.js";
import { changedPaths, readCode } from "./read-code.js";
import { readFacts } from "./read-facts.js";
import { fileTitle, splitCode } from "./split-code.js";

const LONGEST_FILE_LIST = 10_000;

export interface PreparedInput {
  type: "code" | "facts";
  /** The data of each question to the model. Only code comes in more than one part. */
  parts: Record<string, string>[];
  files: CodeFile[];
  paths: string[];
  not_judged: { path: string; reason: "binary" }[];
}

function codeParts(files: readonly CodeFile[]): Record<string, string>[] {
  const changes = splitCode(files);
  const all_files = files.map(fileTitle).join("\n");
  const withList = changes.length > 1 && all_files.length <= LONGEST_FILE_LIST;
  return changes.map((change) => ({ ...(withList && { all_files }), change }));
}

/** Reads, checks and splits an input once, however many rules will judge it. */
export function prepareInput(input: JudgeInput): PreparedInput {
  const intent = input.intent?.trim() ?? "";
  checkLimit("The intent has", intent.length, "characters", INPUT_LIMITS.facts_characters);
  const files = readCode(input);
  const named = input.files?.map(({ path }) => path) ?? [];
  const common = {
    files,
    paths: [...new Set([...changedPaths(files), ...named])],
    not_judged: files.flatMap(({ path, binary }) => (binary ? { path, reason: "binary" as const } : [])),
  };
  if (files.length > 0) {
    const parts = codeParts(files).map((part) => ({ ...(intent && { intent }), ...part }));
    return { ...common, type: "code", parts };
  }
  const facts = readFacts(input.facts);
  const hasFacts = Object.keys(facts).length > 0;
  if (!hasFacts && !intent)
    throw new JudgeInputError("empty", "There is nothing to judge: give code or facts.");
  const part = {
    ...facts,
    ...(intent && { [hasFacts ? "intent" : "narrative"]: intent }),
    ...(named.length > 0 && { files: named.join("\n") }),
  };
  return { ...common, type: "facts", parts: [part] };
}

/** Throws the `JudgeInputError` that judging would, without a model. Gives which of the two it would judge. */
export function checkInput(input: JudgeInput): "code" | "facts" {
  return prepareInput(input).type;
}
