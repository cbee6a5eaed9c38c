import { existsSync } from "node:fs";
import { chmod, mkdir, rename, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Command } from "commander";
import { checkKey, readPolicyFor } from "../../deciding/deciders.js";
import { realPath } from "../../deciding/real-path.js";
import { InputError } from "../../exit.js";
import { readText, writeText } from "../../input/files.js";
import { print, printError } from "../../terminal/output.js";
import { printable, printableLines } from "../../terminal/printable.js";
import { HOSTS, type HostName } from "../hosts/index.js";
import { addHookOptions, type HookOptions } from "../options.js";
import { withHooks } from "./edit-settings.js";
import { hookEntries, type Installation } from "./hook-entries.js";
import { tryCall } from "./try-call.js";

const DEFAULT_POLICY = "policy.yaml";
/** These are written another way, or not at all: a key must not be in a file that is committed. */
const NOT_PASSED_ON = ["--policy", "--url", "--key", "--project", "--settings", "--dry-run", "--remove"];

const NEXT_STEPS: Readonly<Record<HostName, string>> = {
  "claude-code": "Restart Claude Code if it is running.",
  "gemini-cli":
    "Restart Gemini CLI if it is running. It runs a project's hooks only in a folder that you trust.",
  codex: "Codex skips the hook until you trust it: start Codex here, and review the hook with /hooks.",
};

interface Options extends HookOptions {
  readonly settings?: string;
  readonly dryRun?: boolean;
  readonly remove?: boolean;
}

export function define(hook: Command): void {
  const command = hook
    .command("install")
    .description(
      `Add the hook to a coding agent's settings in this folder. It decides by ${DEFAULT_POLICY} unless told otherwise.`,
    )
    .option("--settings <file>", "the settings to change (default: the host's file in this folder)")
    .option("--dry-run", "print the settings as they would be, and change nothing")
    .option("--remove", "take the hook out again")
    .hook("preAction", () => {
      const { policy, url } = command.opts<Options>();
      if (policy === undefined && !url) command.setOptionValue("policy", DEFAULT_POLICY);
    });
  addHookOptions(command);
  const flags: string[] = [];
  for (const option of command.options) {
    const { long = "" } = option;
    if (NOT_PASSED_ON.includes(long)) continue;
    command.on(`option:${option.name()}`, (value?: string) =>
      flags.push(long, ...(option.required ? [value ?? ""] : [])),
    );
  }
  command.action((hostName: HostName, options: Options) => {
    const settingsFile = options.settings ?? HOSTS[hostName].settingsFiles[0];
    return (options.remove ? remove : install)({ hostName, options, flags, settingsFile }, options);
  });
}

/** Gives whether the file differs. */
async function change(
  { hostName, settingsFile: file }: Installation,
  entries: ReturnType<typeof hookEntries>,
  { dryRun }: Options,
): Promise<boolean> {
  const before = existsSync(file) ? await readText(file) : undefined;
  const text = withHooks({ file, text: before ?? "" }, hostName, entries);
  if (dryRun) print(text.trimEnd());
  if (text === before || (!before?.trim() && entries.size === 0)) return false;
  if (dryRun) return true;
  // Written whole or not at all, and through a link, as dotfiles often are.
  const target = realPath(resolve(file));
  const draft = `${target}.${process.pid}`;
  await mkdir(dirname(target), { recursive: true });
  await writeText(draft, text);
  if (before !== undefined) await chmod(draft, (await stat(target)).mode);
  await rename(draft, target);
  return true;
}

async function remove(installation: Installation, options: Options): Promise<void> {
  const changed = await change(installation, new Map(), options);
  if (options.dryRun) return;
  print(
    `${changed ? "Removed the hook from" : "There is no hook in"} ${printable(installation.settingsFile)}.`,
  );
}

async function install(given: Installation, options: Options): Promise<void> {
  const { hostName, settingsFile } = given;
  if (options.policy === DEFAULT_POLICY && !existsSync(DEFAULT_POLICY)) {
    throw new InputError(
      `There is no ${DEFAULT_POLICY} here. Write one with "rulebench init --template coding-agent", or give --policy or --url.`,
    );
  }
  if (options.hostAsks && HOSTS[hostName].asks === "never")
    throw new InputError(`${HOSTS[hostName].title} cannot ask for a hook. Leave out --host-asks.`);
  const policy = options.policy === undefined ? undefined : await readPolicyFor(options.policy, options);
  if (!policy && !options.dryRun) await checkKey(options, printError);

  const installation = { ...given, policy };
  const entries = hookEntries(installation);
  const changed = await change(installation, entries, options);
  if (options.dryRun) return;
  const events = [...entries.keys()].join(", ");
  print(
    `${changed ? "Added the hook to" : "The hook is already in"} ${printable(settingsFile)}, for ${events}.`,
  );
  if (!policy) print("The key is not in that file. Set RULEBENCH_KEY where the agent starts.");
  if (hostName === "claude-code" && policy?.document.redact?.length)
    print(
      "Claude Code cannot replace the output of a call that fails. If that needs redacting, the turn is stopped.",
    );
  print(NEXT_STEPS[hostName]);
  print(printableLines(`Tried reading .env: ${tryCall(installation)}`));
}
