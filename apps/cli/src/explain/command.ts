import { describeApprovers, type Explanation, type ToolCall } from "@rulebench/policy-core";
import { type Command, InvalidArgumentError, Option } from "commander";
import { withFolders } from "../deciding/folders.js";
import { EXIT, exitWith, InputError, messageOf } from "../exit.js";
import { addCallOptions, type CallOptions, parseJsonObject } from "../input/caller.js";
import { callFrom, type ReadCall, readCalls } from "../input/calls-file.js";
import { nameOf, readText, STANDARD_INPUT } from "../input/files.js";
import type { JsonObject } from "../input/json-object.js";
import { readPolicy } from "../input/policy-file.js";
import { paint } from "../terminal/colour.js";
import { paintEffect } from "../terminal/effects.js";
import { print } from "../terminal/output.js";
import { printable, printableJson } from "../terminal/printable.js";
import { table } from "../terminal/table.js";
import { traceLines } from "./trace.js";

interface Options extends CallOptions {
  readonly policy: string;
  readonly tool?: string;
  readonly params?: JsonObject;
  readonly call?: string;
  readonly calls?: string;
  readonly line?: number;
  readonly all?: boolean;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description("Show how one call is decided: what each rule made of it, and the values it found.")
    .requiredOption("--policy <file>", "the policy, YAML or JSON")
    .option("--all", "list every rule, even in a long policy")
    .option("--json", "print the explanation as JSON")
    .optionsGroup("The call (default: a JSON object on standard input):")
    .addOption(new Option("--tool <name>", "the tool").conflicts(["call", "calls", "line"]))
    .option("--params <json>", "with --tool: its parameters", parseJsonObject)
    .addOption(new Option("--call <file>", "a JSON file that holds the call").conflicts(["calls", "line"]))
    .option("--calls <file>", "a JSON Lines file of calls")
    .option("--line <number>", "with --calls: the line to explain", parseLineNumber);
  addCallOptions(command).action(explain);
}

async function explain(options: Options): Promise<void> {
  const policy = await readPolicy(options.policy);
  const call = await chosenCall(withFolders(options, policy.document));
  const explanation = policy.explain(call);
  if (options.json) print(printableJson(explanation));
  else print([...headLines(call, explanation), "", ...traceLines(explanation, options)].join("\n"));
  if (!explanation.allowed) exitWith(EXIT.failed);
}

async function chosenCall(options: Options): Promise<ToolCall> {
  const { tool, params, line, calls = STANDARD_INPUT, call = STANDARD_INPUT } = options;
  if (tool !== undefined) return callOrThrow(callFrom({ tool, params }, options), "--tool");
  if (params) throw new InputError("--params needs --tool.");

  if (line !== undefined) {
    for await (const entry of readCalls(calls, options)) {
      if (entry.line === line) return callOrThrow(entry, `${nameOf(calls)}:${line}`);
      if (entry.line > line) break;
    }
    throw new InputError(`There is no call on line ${line} of ${nameOf(calls)}.`);
  }
  if (options.calls) throw new InputError("Say which call to explain, with --line.");

  const text = await readText(call);
  let record: unknown;
  try {
    record = JSON.parse(text);
  } catch (error) {
    const hint = "Give one call as a JSON object, or use --tool, or --calls with --line.";
    throw new InputError(`${nameOf(call)}: ${messageOf(error)}. ${hint}`);
  }
  return callOrThrow(callFrom(record, options), nameOf(call));
}

function callOrThrow(read: ReadCall, place: string): ToolCall {
  if (read.problem !== undefined) throw new InputError(`${place}: ${read.problem}`);
  return read.call;
}

function headLines({ tool, user, agent, source }: ToolCall, explanation: Explanation): string[] {
  const { effect, rule_id, reason, context } = explanation;
  const decider = rule_id === null ? "the policy's default" : `rule ${printable(rule_id)}`;
  const groups = user.groups.length > 0 ? `groups ${user.groups.join(", ")}` : "no groups";
  const approvers = describeApprovers(explanation);
  const facts = [
    ["Tool", `${tool} (${context.pack === null ? "no pack" : `pack ${context.pack}`})`],
    ["Caller", `${agent ? `agent ${agent}, for ` : ""}${user.id} (role ${user.role}, ${groups})`],
    ["Source", source],
    ...(approvers ? ([["Approvers", approvers]] as const) : []),
  ] as const;
  return [
    paint("bold", `${paintEffect(effect)} · decided by ${decider}`),
    printable(reason),
    "",
    ...table(facts.map(([label, value]) => [paint("dim", label), printable(value)])),
  ];
}

function parseLineNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Lines are counted from 1.");
  return Number(text);
}
