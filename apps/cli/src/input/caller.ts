import {
  type CallUser,
  isObject,
  type JsonObject,
  type PolicyDocument,
  readsVariable,
  SOURCES,
  type Source,
  type ToolRule,
} from "@rulebench/policy-core";
import { type Command, InvalidArgumentError } from "commander";
import { messageOf } from "../exit.js";

/** Who is calling, as far as the flags say. */
export interface CallerOptions {
  readonly user?: string;
  readonly role?: string;
  readonly group?: string[];
  readonly attributes?: JsonObject;
  readonly agent?: string;
  readonly pack?: string;
}

/** What the flags supply to calls that are read from a file. */
export interface CallOptions extends CallerOptions {
  readonly source?: Source;
  readonly cwd?: string;
  readonly project?: string;
  readonly home?: string;
}

export function addCallerOptions(command: Command, packHelp: string): Command {
  return command
    .option("--user <id>", "the person who calls", parseName)
    .option("--role <role>", "their role (default: member)", parseName)
    .option("--group <group>", "a group of theirs; repeat it for more", collectName)
    .option("--attributes <json>", "their attributes, as a JSON object", parseJsonObject)
    .option("--agent <id>", "the agent that calls for them", parseName)
    .option("--pack <pack>", packHelp, parseName);
}

export function addCallOptions(command: Command): Command {
  return addCallerOptions(command.optionsGroup("For what a call leaves out:"), "the tool's pack")
    .option("--source <source>", `${SOURCES.join(", ")} (default: chat; subagent with an agent)`, parseSource)
    .option("--cwd <folder>", "the folder that relative paths start from", parseName)
    .option("--project <folder>", "where file patterns start (default: the policy's folder)", parseName)
    .option("--home <folder>", "the folder that ~ stands for (default: yours)", parseName)
    .optionsGroup("Options:");
}

export function userFrom({ user, role, group, attributes }: CallerOptions): CallUser {
  return {
    id: user ?? "anonymous",
    role: role ?? "member",
    groups: group ?? [],
    ...(attributes && { attributes }),
  };
}

/** The first rule in force whose answer depends on the person who calls. */
export function ruleAboutCallers(document: PolicyDocument): ToolRule | undefined {
  return document.rules.find(
    (rule) =>
      rule.enabled !== false &&
      (rule.subjects?.some(({ user, role, group }) => user ?? role ?? group) ||
        rule.conditions?.some((condition) => condition.value_from) ||
        readsVariable(rule, "user")),
  );
}

export function parseJsonObject(text: string): JsonObject {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InvalidArgumentError(`It is not JSON: ${messageOf(error)}.`);
  }
  if (!isObject(value)) throw new InvalidArgumentError('It must be an object, such as {"amount": 5}.');
  return value;
}

// `--user "$WHO"` with the variable unset must not pass for a person.
function parseName(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It cannot be blank.");
  return text;
}

function collectName(text: string, earlier: string[] = []): string[] {
  return [...earlier, parseName(text)];
}

function parseSource(text: string): Source {
  const source = SOURCES.find((known) => known === text.toLowerCase());
  if (!source) throw new InvalidArgumentError(`Use one of ${SOURCES.join(", ")}.`);
  return source;
}
