import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { isObject, type JsonObject, loadPolicy, nearestName, type Problem } from "@rulebench/policy-core";
import { parseYaml, stringifyYaml } from "@rulebench/policy-core/yaml";
import { Argument, type Command } from "commander";
import { EXIT, exitWith, InputError } from "../exit.js";
import { nameOf, readText } from "../input/files.js";
import { problemsError } from "../input/policy-file.js";
import { print, printError } from "../terminal/output.js";
import { counted, printable } from "../terminal/printable.js";
import { type Entries, policyOf } from "./claude-code-policy.js";
import { type Entry, type List, readRule } from "./claude-code-rule.js";

const LISTS = ["deny", "ask", "allow"];

/** These are no rules, and the host goes on applying them. */
const HOST_KEYS = /^(?:defaultMode|additionalDirectories|disable\w+Mode)$/;

const HEADER = `# Imported from Claude Code's permissions, for \`rulebench hook claude-code\`.
# What no rule covers is left to Claude Code, as are defaultMode and additionalDirectories.`;

export function define(command: Command): void {
  command
    .description(
      "Print a policy that decides as a settings file's permissions do. Exits 1 if a rule cannot be carried over.",
    )
    .addArgument(new Argument("<host>", "the coding agent").choices(["claude-code"]))
    .argument("<file>", 'its settings, such as .claude/settings.json; "-" is standard input')
    .action(importSettings);
}

function readPermissions(
  permissions: JsonObject,
  settingsFolder: string,
): { entries: Entries; leftOut: Problem[] } {
  const leftOut: Problem[] = [];
  const leaveOut = (path: string, message: string): [] => {
    leftOut.push({ path: `permissions.${path}`, message });
    return [];
  };

  function readList(list: List): Entry[] {
    const rules = permissions[list] ?? [];
    if (!Array.isArray(rules)) return leaveOut(list, "This is not a list, so none of it is carried over.");
    return rules.flatMap((text, index) => {
      const read =
        typeof text === "string" ? readRule(text, list, settingsFolder) : { problem: "It is not a string." };
      return "problem" in read
        ? leaveOut(`${list}[${index}]`, `${JSON.stringify(text)} is not carried over. ${read.problem}`)
        : read;
    });
  }

  for (const key of Object.keys(permissions).filter(
    (each) => !LISTS.includes(each) && !HOST_KEYS.test(each),
  )) {
    const nearest = nearestName(key, LISTS);
    leaveOut(
      key,
      `This key is not known, so it is not carried over.${nearest ? ` Did you mean "${nearest}"?` : ""}`,
    );
  }
  return { entries: { deny: readList("deny"), ask: readList("ask"), allow: readList("allow") }, leftOut };
}

async function importSettings(_host: string, file: string): Promise<void> {
  // JSON is YAML, and this reader gives places and refuses a key that comes twice.
  const parsed = parseYaml(await readText(file));
  if (!parsed.ok) throw problemsError(file, parsed.problems);
  const { data, locate } = parsed.value;
  const permissions = isObject(data) ? data.permissions : undefined;
  if (!isObject(permissions))
    throw new InputError(`${nameOf(file)} has no "permissions" object, so there is nothing to import.`);

  const isUsersOwn = dirname(resolve(file)) === join(homedir(), ".claude");
  const { entries, leftOut } = readPermissions(permissions, isUsersOwn ? "~/.claude" : ".");
  const policy = loadPolicy(JSON.parse(JSON.stringify(policyOf(entries))));
  if (!policy.ok) throw problemsError(file, policy.problems);
  print(`${HEADER}\n${stringifyYaml(policy.value).trimEnd()}`);

  if (leftOut.length === 0) return;
  for (const { path, message } of leftOut)
    printError(printable(`${nameOf(file)}:${locate(path).line}: ${path}: ${message}`));
  printError(`Left out: ${counted(leftOut.length, "rule")}. Keep them in the settings file.`);
  exitWith(EXIT.failed);
}
