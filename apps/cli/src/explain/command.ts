import {
  describeApprovers,
  type Explanation,
  type Inputs,
  type JsonObject,
  type Policy,
  parseTime,
  type ToolCall,
} from "@rulebench/policy-core";
import { type Command, InvalidArgumentError, Option } from "commander";
import { fileSession } from "../check/file-session.js";
import { BAD_TIME } from "../check/lines.js";
import { withFolders } from "../deciding/folders.js";
import { EXIT, exitWith, InputError, messageOf } from "../exit.js";
import { addCallOptions, type CallOptions, parseJsonObject } from "../input/caller.js";
import { callFrom, type ReadCall } from "../input/calls-file.js";
import { nameOf, readText, STANDARD_INPUT } from "../input/files.js";
import { readPolicy } from "../input/policy-file.js";
import { paint } from "../terminal/colour.js";
import { paintEffect } from "../terminal/effects.js";
import { print } from "../terminal/output.js";
import { printable, printableJson } from "../terminal/printable.js";
import { table } from "../terminal/table.js";
import { traceLines } from "./trace.js";
import { callOnLine } from "./up-to-line.js";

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
  const { line, calls: file = STANDARD_INPUT } = options;
  if (options.params && options.tool === undefined) throw new InputError("--params needs --tool.");
  const placed = withFolders(options, policy.document);
  const { call, inputs } =
    line === undefined
      ? await withNothingRemembered(policy, placed)
      : await callOnLine(policy, { file, line }, placed);
  const explanation = policy.explain(call, inputs);
  if (options.json) print(printableJson(explanation));
  else print([...headLines(call, explanation), "", ...traceLines(explanation, options)].join("\n"));
  if (!explanation.allowed) exitWith(EXIT.failed);
}

/** A call on its own is decided as the first line of a file would be. */
async function withNothingRemembered(
  policy: Policy,
  options: Options,
): Promise<{ call: ToolCall; inputs: Inputs }> {
  const { call, record } = await chosenCall(options);
  const session = fileSession(policy);
  const time = record.time == null ? undefined : parseTime(record.time);
  if (session.reach({ kind: "call", line: 1, call, record, time }).kind === "problem")
    throw new InputError(BAD_TIME);
  return { call, inputs: await session.inputsFor(call) };
}

async function chosenCall(options: Options): Promise<{ call: ToolCall; record: JsonObject }> {
  const { tool, params, call = STANDARD_INPUT } = options;
  if (tool !== undefined) return callOrThrow(callFrom({ tool, params }, options), "--tool");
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

function callOrThrow(read: ReadCall, place: string): { call: ToolCall; record: JsonObject } {
  if (read.problem !== undefined) throw new InputError(`${place}: ${read.problem}`);
  return read;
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
