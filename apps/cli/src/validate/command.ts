import type { Loaded, PolicyDocument } from "@rulebench/policy-core";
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
    const loaded = await load(file);
    if (json) print(printableJson({ file, valid: loaded.ok, problems: loaded.ok ? [] : loaded.problems }));
    else if (loaded.ok)
      print(`${printable(nameOf(file))} is ${paint("green", "valid")}: ${outline(loaded.value)}.`);
    else printError(problemsError(file, loaded.problems).message);
    if (!loaded.ok) exitWith(EXIT.badInput);
  }
}

// One file that cannot be read must not hide the problems of the others.
function load(file: string): Promise<Loaded<PolicyDocument>> {
  return readText(file).then(parsePolicy, (error: unknown) => ({
    ok: false,
    problems: [{ path: "", message: messageOf(error) }],
  }));
}

function outline(document: PolicyDocument): string {
  const disabled = document.rules.filter(({ enabled }) => enabled === false).length;
  const rules = counted(document.rules.length, "rule") + (disabled > 0 ? ` (${disabled} disabled)` : "");
  return `${rules}, default ${document.default}`;
}
