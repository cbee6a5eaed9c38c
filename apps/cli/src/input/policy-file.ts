import { compileLoadedPolicy, type Policy, type PolicyDocument, type Problem } from "@rulebench/policy-core";
import { parsePolicy } from "@rulebench/policy-core/yaml";
import { InputError } from "../exit.js";
import { counted, printable } from "../terminal/printable.js";
import { nameOf, readText } from "./files.js";

/** `policy.yaml:4:13: rules[0].effect: …`, the form that editors and CI systems turn into a link. */
function problemLine(file: string, { line, column, path, message }: Problem): string {
  const place = [nameOf(file), line, column].filter((part) => part !== undefined).join(":");
  return printable([place, path, message].filter(Boolean).join(": "));
}

/** The error that lists everything wrong with a file. */
export function problemsError(file: string, problems: readonly Problem[]): InputError {
  const lines = problems.map((problem) => problemLine(file, problem));
  return new InputError([...lines, `${counted(problems.length, "problem")} in ${nameOf(file)}.`].join("\n"));
}

/** The policy in a YAML or JSON file, or an error that lists every problem with its place. */
export function policyIn(file: string, text: string): PolicyDocument {
  const loaded = parsePolicy(text);
  if (!loaded.ok) throw problemsError(file, loaded.problems);
  return loaded.value;
}

export const readPolicyDocument = async (file: string): Promise<PolicyDocument> =>
  policyIn(file, await readText(file));

/** The same, ready to decide calls. */
export async function readPolicy(file: string): Promise<Policy> {
  return compileLoadedPolicy(await readPolicyDocument(file));
}
