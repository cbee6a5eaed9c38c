import { loadPolicy } from "@rulebench/policy-core";
import { lintPolicy } from "@rulebench/policy-core/analysis";
import type { Command } from "commander";
import { EXIT, exitWith, InputError } from "../exit.js";
import { nameOf } from "../input/files.js";
import { paint } from "../terminal/colour.js";
import { print } from "../terminal/output.js";
import { counted, printable, printableJson } from "../terminal/printable.js";
import {
  addCatalogOptions,
  type CatalogOptions,
  readCatalog,
  readFileWith,
  refuseRepeatedStandardInput,
} from "./inputs.js";
import { callLines, inputLines } from "./wording.js";

interface Options extends CatalogOptions {
  readonly policy?: string;
  readonly strict?: boolean;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description(
      "Find rules that can never decide, unknown names and other likely mistakes. Exits 1 on a warning.",
    )
    .argument("[files...]", "policies, YAML or JSON")
    .option("--policy <file>", "the same as naming the file")
    .option("--strict", "exit 1 on a hint too")
    .option("--json", "print one finding a line");
  addCatalogOptions(command, "check names against the workspace's tools and groups").action(lint);
}

async function lint(named: readonly string[], options: Options): Promise<void> {
  const files = options.policy === undefined ? named : [options.policy, ...named];
  if (files.length === 0) throw new InputError("Name a policy file: rulebench lint policy.yaml");
  refuseRepeatedStandardInput([...files, options.catalog]);
  const catalog = await readCatalog(options);
  const counts = { warning: 0, hint: 0 };

  for (const file of files) {
    const { value: document, locate } = await readFileWith(file, loadPolicy);
    const positions = new Map(document.rules.map(({ id }, index) => [id, index]));
    for (const finding of lintPolicy(document, catalog)) {
      const { kind, severity, rule_id, message, at, example, memory_name } = finding;
      const place = memory_name ? `memory.${memory_name}` : `rules[${positions.get(rule_id)}]`;
      const { line, column } = locate(`${place}${at ? `.${at}` : ""}`);
      counts[severity] += 1;
      if (options.json) {
        print(printableJson({ file, line, column, ...finding }));
        continue;
      }
      const label = paint(severity === "warning" ? "yellow" : "cyan", severity);
      print(
        `${printable(nameOf(file))}:${line}:${column}: ${label}: ${printable(memory_name ? message : `${rule_id}: ${message}`)} ${paint("dim", `[${kind}]`)}`,
      );
      for (const text of example ? [...callLines(example), ...inputLines(finding)] : []) print(`  ${text}`);
    }
  }

  if (!options.json) {
    const total = counts.warning + counts.hint;
    print(
      paint(
        "bold",
        total > 0
          ? `\n${counted(counts.warning, "warning")}, ${counted(counts.hint, "hint")}`
          : "No findings.",
      ),
    );
    if (!catalog.tools)
      print(paint("dim", "Names and paths were not checked. To check them, add --catalog or --workspace."));
  }
  if (counts.warning > 0 || (options.strict && counts.hint > 0)) exitWith(EXIT.failed);
}
