import type { GateDecision, ToolCall } from "@rulebench/policy-core";
import type { Command } from "commander";
import { withFolders } from "../deciding/folders.js";
import { EXIT, exitWith, InputError } from "../exit.js";
import { addCallOptions, type CallOptions, ruleAboutCallers } from "../input/caller.js";
import { nameOf, STANDARD_INPUT } from "../input/files.js";
import { readPolicy } from "../input/policy-file.js";
import { paint } from "../terminal/colour.js";
import { paintEffect } from "../terminal/effects.js";
import { outputClosed, outputDrained, print, printError } from "../terminal/output.js";
import { printable, printableJson } from "../terminal/printable.js";
import { startProgress } from "../terminal/progress.js";
import { batchedLines } from "./batched-lines.js";
import { fileSession } from "./file-session.js";
import { readLines } from "./lines.js";
import { countDecision, emptyTally, summaryLines, totalsLine } from "./summary.js";

interface Options extends CallOptions {
  readonly policy: string;
  readonly calls?: string;
  readonly json?: boolean;
  readonly summary?: boolean;
}

export function define(command: Command): void {
  command
    .description(
      "Decide each call of a JSON Lines file. Lists those not allowed, then a count for each rule.",
    )
    .requiredOption("--policy <file>", "the policy, YAML or JSON")
    .option("--calls <file>", "one call a line (default: standard input)")
    .option("--json", "print one decision a line, in order")
    .addOption(command.createOption("--summary", "print the counts alone").conflicts("json"));
  addCallOptions(command).action(check);
}

async function check(options: Options): Promise<void> {
  const file = options.calls ?? STANDARD_INPUT;
  if (file === STANDARD_INPUT && options.policy === STANDARD_INPUT) {
    throw new InputError("The policy and the calls cannot both come from standard input.");
  }
  const policy = await readPolicy(options.policy);
  const personalRule =
    (options.user ?? options.role ?? options.group) ? undefined : ruleAboutCallers(policy.document);
  const session = fileSession(policy);
  const tally = emptyTally();
  const remarks = new Set<string>();
  const progress = startProgress();
  const lines = batchedLines(progress.clear);

  for await (const read of readLines(file, withFolders(options, policy.document))) {
    const entry = session.reach(read);
    const { line } = entry;
    let output: string | undefined;
    if (entry.kind === "message") await session.hear(entry);
    else if (entry.kind === "problem") {
      tally.badLines += 1;
      lines.flush();
      printError(printable(`${nameOf(file)}:${line}: ${entry.problem}`));
      if (options.json) output = printableJson({ line, allowed: false, error: entry.problem });
    } else {
      const { decision, shown } = await session.decide(entry);
      const redacted = shown?.redacted_by && {
        result: shown.result,
        error: shown.error,
        redacted_by: shown.redacted_by,
      };
      countDecision(tally, decision);
      if (personalRule && !entry.record.user) remarks.add(NO_USER);
      if (Array.isArray(entry.record.masked) && entry.record.masked.length > 0) remarks.add(MASKED);
      if (decision.unknown?.some(({ cause }) => cause === "no_answer")) remarks.add(NO_CLASSIFIERS);
      if (options.json)
        output = printableJson({ line, tool: entry.call.tool, ...decision, redact: undefined, ...redacted });
      else if (!decision.allowed && !options.summary) output = refusalLine(line, entry.call, decision);
      else if (decision.monitored && !options.summary)
        output = monitoredLine(line, entry.call, decision.monitored);
    }

    if (output !== undefined) lines.add(output);
    await outputDrained();
    if (outputClosed()) break;
    progress.update(() => totalsLine(tally));
  }
  lines.flush();
  // An export that failed leaves an empty file, which must not pass for a clean one.
  if (tally.calls + tally.badLines === 0) throw new InputError(`There are no calls in ${nameOf(file)}.`);

  if (!options.json) {
    if (tally.byEffect.allow < tally.calls && !options.summary) print();
    print(summaryLines(tally, policy.document).join("\n"));
  }
  for (const remark of remarks) printError(remark);

  // With the reader gone we stopped early, and cannot say that the remaining calls are allowed.
  if (tally.byEffect.allow < tally.calls || outputClosed()) exitWith(EXIT.failed);
  if (tally.badLines > 0) exitWith(EXIT.badInput);
}

const NO_USER =
  "Note: the policy depends on who calls, and calls with no user were decided for a member in no group. Set --user, --role and --group to change that.";
const MASKED =
  "Note: some calls have masked values, and were decided as they stand. rulebench replay counts those apart.";
const NO_CLASSIFIERS = "Note: check runs no classifier, so each condition that needs one was unknown.";

function refusalLine(line: number, { tool }: ToolCall, { effect, rule_id, reason }: GateDecision): string {
  const decider = paint("dim", `[${printable(rule_id ?? "default")}]`);
  return `line ${line}: ${paintEffect(effect)} ${printable(tool)} ${decider} ${printable(reason)}`;
}

const monitoredLine = (line: number, { tool }: ToolCall, ids: readonly string[]): string =>
  `line ${line}: ${paint("yellow", "monitored")} ${printable(tool)} ${paint("dim", `[${printable(ids.join(", "))}]`)}`;
