import { relative } from "node:path";
import { createClient, unwrap } from "@rulebench/client";
import { connectModels } from "@rulebench/connectors";
import {
  type Evaluation,
  evaluate,
  INPUT_LIMITS,
  type JudgeInput,
  parseDiff,
  type RuleVerdict,
  SEVERITIES,
  type Selection,
} from "@rulebench/rule-eval";
import { type Command, Option } from "commander";
import { EXIT, exitWith, InputError } from "../exit.js";
import { nameOf, readChunks, readText, STANDARD_INPUT } from "../input/files.js";
import { addServiceOptions, type ServiceOptions, serviceAddress } from "../service/options.js";
import { print } from "../terminal/output.js";
import { counted, printable, printableJson } from "../terminal/printable.js";
import { keywordOption, numberOption } from "./options.js";
import { readRulesFile } from "./rules-file.js";
import { toSarif } from "./sarif.js";
import { indented, paintVerdict } from "./wording.js";

interface Options extends ServiceOptions, Pick<Selection, "scope" | "mode"> {
  readonly rules?: string;
  readonly facts?: string;
  readonly intent?: string;
  readonly severityMin?: Selection["severity_min"];
  readonly maxRules?: number;
  readonly denyOnly?: boolean;
  readonly json?: boolean;
  readonly sarif?: boolean;
}

/** Unlike our own files, a diff holds whatever bytes the repository does, so some need not be UTF-8. */
async function readDiff(file: string): Promise<string> {
  const decoder = new TextDecoder();
  let text = "";
  for await (const chunk of readChunks(file)) {
    text += decoder.decode(chunk, { stream: true });
    if (text.length > INPUT_LIMITS.code_characters) {
      const limit = counted(INPUT_LIMITS.code_characters, "character");
      throw new InputError(`The diff in ${nameOf(file)} is over the limit of ${limit}. Nothing was judged.`);
    }
  }
  if (text.slice(0, 100).includes("\0"))
    throw new InputError(`Cannot read ${nameOf(file)}: it is not saved as UTF-8 text.`);
  if (text.trim() === "") throw new InputError(`There is nothing to judge: ${nameOf(file)} is empty.`);
  return text;
}

async function readInput(diff: string | undefined, { facts, intent }: Options): Promise<JudgeInput> {
  if (facts !== undefined && diff !== undefined) throw new InputError("Give a diff or --facts, not both.");
  if (facts !== undefined) return { facts: await readText(facts), intent };
  const file = diff ?? STANDARD_INPUT;
  const code = await readDiff(file);
  // A source file keeps its name, so that path scopes apply to it and findings point at it.
  const isSource = file !== STANDARD_INPUT && parseDiff(code).length === 0;
  return isSource ? { files: [{ path: relative(".", file), content: code }], intent } : { code, intent };
}

function printFinding(judged: RuleVerdict): void {
  print(
    `${paintVerdict(judged.verdict)} ${printable(judged.rule_id)} (${judged.modality}, ${judged.severity})`,
  );
  print(indented(judged.issue_description || judged.reasoning));
  for (const { file_path, start_line, snippet } of judged.locations) {
    print(`  ${printable(file_path)}:${start_line}`);
    print(indented(snippet.replaceAll("\t", "  "), "    | "));
  }
  if (judged.fix_suggestion) print(indented(`Fix: ${judged.fix_suggestion}`));
  print();
}

function printEvaluation(evaluation: Evaluation): void {
  const { rules_evaluated, rules_passed, rules_violated, rules_uncertain, reason } = evaluation;
  for (const judged of [...evaluation.violations, ...evaluation.warnings]) printFinding(judged);
  for (const { path } of evaluation.not_judged) print(`Not judged: ${printable(path)} is binary.`);
  for (const { rule_id } of evaluation.rules_left_out) print(`Not judged: the rule ${printable(rule_id)}.`);
  if (reason) print(reason);
  const counts = `${rules_passed} passed, ${rules_violated} violated, ${rules_uncertain} uncertain`;
  print(
    `${paintVerdict(evaluation.overall_verdict)}: ${counted(rules_evaluated, "rule")} judged; ${counts}.`,
  );
}

type Judge = (input: JudgeInput, selection: Selection) => Promise<Evaluation>;

async function judgeByFile(file: string): Promise<Judge> {
  const rules = await readRulesFile(file);
  return (input, selection) => {
    const models = connectModels(process.env);
    // Even when no rule applies, so that a job with no model is noticed on its first run.
    models.requireSettings();
    return evaluate(models.ask, rules, input, selection);
  };
}

function judgeByService(options: ServiceOptions): Judge {
  if (!options.url)
    throw new InputError("Name a file of rules with --rules, or a service with --url or RULEBENCH_URL.");
  const client = createClient(serviceAddress(options));
  return ({ code: diff, files, facts, intent }, selection) =>
    unwrap(
      client.POST("/api/v1/evaluate", { body: { diff, files: files?.slice(), facts, intent, ...selection } }),
    );
}

/** The file that a finding with no place of its own points at: the rules file, or else what was judged. */
function fallbackFile({ code = "", files }: JudgeInput, { rules, facts }: Options): string {
  const named = rules ?? (facts === STANDARD_INPUT ? undefined : facts);
  return named ? relative(".", named) : ((files ?? parseDiff(code))[0]?.path ?? "standard-input");
}

async function judge(diff: string | undefined, options: Options): Promise<void> {
  const judgeInput = options.rules === undefined ? judgeByService(options) : await judgeByFile(options.rules);
  const input = await readInput(diff, options);
  const { scope, mode, severityMin: severity_min, maxRules: max_rules } = options;
  const evaluation = await judgeInput(input, { scope, mode, severity_min, max_rules });

  if (options.sarif) print(printableJson(toSarif(evaluation, fallbackFile(input, options))));
  else if (options.json) print(printableJson(evaluation));
  else printEvaluation(evaluation);
  const { overall_verdict, reason } = evaluation;
  const isOnlyDoubt = overall_verdict === "NEEDS_CONFIRMATION" && reason === null;
  if (overall_verdict !== "ALLOW" && !(options.denyOnly && isOnlyDoubt)) exitWith(EXIT.failed);
}

export function define(command: Command): void {
  addServiceOptions(command)
    .argument("[diff]", "a unified diff or a source file; standard input by default")
    .option(
      "--rules <file>",
      "the rules, in YAML or JSON; without it, the service judges by its rules in force",
    )
    .option("--facts <file>", "judge a JSON object or a narrative in place of a diff; - is standard input")
    .option("--intent <text>", "what the change is meant to do")
    .option("--scope <name>", "also apply the rules that have this scope")
    .addOption(keywordOption("--mode <mode>", "posthoc judges SHOULD rules too", ["preflight", "posthoc"]))
    .addOption(keywordOption("--severity-min <severity>", "skip less severe rules", SEVERITIES))
    .addOption(numberOption("--max-rules <count>", "judge only this many, the most severe", 1, 100_000))
    .option("--deny-only", "exit 0 when rules are only uncertain")
    .option("--json", "print the result as JSON")
    .addOption(new Option("--sarif", "print the result as SARIF 2.1.0").conflicts("json"))
    .addHelpText("after", "\nExample:\n  git diff main | rulebench judge --rules rules.yaml")
    .action(judge);
}
