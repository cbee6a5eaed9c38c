import type { PolicyDocument, Problem } from "@rulebench/policy-core";
import { parsePolicy } from "@rulebench/policy-core/yaml";
import type { Command } from "commander";
import { EXIT, exitWith, InputError, messageOf } from "../exit.js";
import { nameOf, readText } from "../input/files.js";
import { problemsError } from "../input/policy-file.js";
import { paint } from "../terminal/colour.js";
import { print, printError } from "../terminal/output.js";
import { counted, printable, printableJson } from "../terminal/printable.js";

interface Options {
  readonly policy?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description("Load policy files and report every problem in them, with its line and column.")
    .argument("[files...]", "policies, YAML or JSON")
    .option("--policy <file>", "the same as naming the file")
    .option("--json", "print one result a line")
    .action(validate);
}

async function validate(named: readonly string[], { policy, json }: Options): Promise<void> {
  const files = policy === undefined ? named : [policy, ...named];
  if (files.length === 0) throw new InputError("Name a policy file: rulebench validate policy.yaml");

  for (const file of files) {
    // One file that cannot be read must not hide the problems of the others.
    const loaded = await readText(file).then(parsePolicy, messageOf);
    if (typeof loaded === "string") refuse(file, [{ path: "", message: loaded }], loaded, json);
    else if (!loaded.ok) refuse(file, loaded.problems, problemsError(file, loaded.problems).message, json);
    else if (json) print(printableJson({ file, valid: true, problems: [] }));
    else print(`${printable(nameOf(file))} is ${paint("green", "valid")}: ${outline(loaded.value)}.`);
  }
}

function refuse(file: string, problems: readonly Problem[], message: string, json = false): void {
  if (json) print(printableJson({ file, valid: false, problems }));
  else printError(message);
  exitWith(EXIT.badInput);
}

function outline(document: PolicyDocument): string {
  const disabled = document.rules.filter(({ enabled }) => enabled === false).length;
  const rules = counted(document.rules.length, "rule") + (disabled > 0 ? ` (${disabled} disabled)` : "");
  return `${rules}, default ${document.default}`;
}
