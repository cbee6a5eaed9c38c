// What `hook install` writes into a host's settings.
import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join, relative, resolve } from "node:path";
import type { JsonObject, Policy } from "@rulebench/policy-core";
import { shellWord } from "../../terminal/printable.js";
import type { Moment } from "../hosts/host.js";
import { HOSTS, type HostName } from "../hosts/index.js";
import type { HookOptions } from "../options.js";
import { stopTurn } from "../stopped-turns.js";

/** The host must outwait the hook, since one that gives up runs the call. */
const SPARE_SECONDS = 15;
const LOCAL_COMMAND = join("node_modules", ".bin", "rulebench");

export interface Installation {
  readonly hostName: HostName;
  readonly options: HookOptions;
  /** The hook's flags that are written as they were given. */
  readonly flags: readonly string[];
  readonly settingsFile: string;
  /** Left out when connected. */
  readonly policy?: Policy;
}

const isInProject = (path: string): boolean => {
  const steps = relative(".", path);
  return !steps.startsWith("..") && !isAbsolute(steps);
};
const usesPowerShell = (hostName: HostName): boolean =>
  hostName === "gemini-cli" && process.platform === "win32";

/** The project's folder as a shell word that holds on a teammate's machine too, where there is one. */
function projectWord(hostName: HostName): string | undefined {
  if (usesPowerShell(hostName)) return undefined;
  const variable = HOSTS[hostName].projectVariable;
  if (variable) return `"\${${variable}}"`;
  return existsSync(".git") ? '"$(git rev-parse --show-toplevel)"' : undefined;
}

function pathWord({ hostName, settingsFile }: Installation, path: string): string {
  const project = isInProject(settingsFile) && isInProject(path) && projectWord(hostName);
  if (!project) return shellWord(resolve(path));
  const steps = relative(".", path).replaceAll("\\", "/");
  return steps ? `${project}/${shellWord(steps)}` : project;
}

function programWords(installation: Installation): string {
  if (existsSync(LOCAL_COMMAND)) return pathWord(installation, LOCAL_COMMAND);
  // What npx adds to the PATH is not there when the host runs.
  const folders = (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !folder.includes("node_modules"));
  if (folders.some((folder) => existsSync(join(folder, "rulebench")))) return "rulebench";
  return process.argv.slice(0, 2).map(shellWord).join(" ");
}

/** The line that the host's shell runs. Its end says what happens if the hook cannot even start. */
export function commandLine(installation: Installation, moment: Moment): string {
  const { hostName, options, flags } = installation;
  const needsProject = !HOSTS[hostName].projectVariable && isInProject(installation.settingsFile);
  const project = options.project ?? (needsProject ? "." : undefined);
  const line = [
    `${programWords(installation)} hook ${hostName}`,
    options.policy === undefined
      ? `--url ${shellWord(options.url ?? "")}`
      : `--policy ${pathWord(installation, options.policy)}`,
    ...(project === undefined ? [] : ["--project", pathWord(installation, project)]),
    ...flags.map(shellWord),
  ].join(" ");

  // Every host takes 1 for a warning, and 2 for a refusal.
  const exit = `exit ${options.shadow || moment === "prompt" ? 1 : 2}`;
  if (usesPowerShell(hostName)) return `& ${line}; if (-not $?) { ${exit} }`;
  if (hostName !== "claude-code" || moment !== "after" || options.shadow) return `${line} || ${exit}`;
  return `${line} || echo ${shellWord(JSON.stringify(stopTurn("Rulebench could not check a result.")))}`;
}

/** Each event costs a start of the hook, so a policy file gets only those that it has a use for. */
function momentsFor(policy: Policy | undefined): Moment[] {
  if (!policy) return ["before", "after", "batch", "prompt"];
  const { redact = [], memory = {} } = policy.document;
  const readsResults =
    redact.length > 0 || Object.values(memory).some(({ last, collect }) => last ?? collect);
  const readsMessages = [...(policy.memory?.memories.keys() ?? [])].some(
    (name) => !Object.hasOwn(memory, name),
  );
  return (
    ["before", readsResults && "after", redact.length > 0 && "batch", readsMessages && "prompt"] as const
  ).filter((each) => each !== false);
}

/** The group to have in the settings, by event. */
export function hookEntries(installation: Installation): Map<string, JsonObject> {
  const { hostName, options, policy } = installation;
  const seconds = Math.ceil(options.timeout) + SPARE_SECONDS;
  const entries = momentsFor(policy).flatMap((moment) => {
    const hook = {
      type: "command",
      command: commandLine(installation, moment),
      timeout: hostName === "gemini-cli" ? seconds * 1000 : seconds,
      ...(hostName === "claude-code" && moment === "before" && !options.shadow && { onFailure: "block" }),
      // Gemini CLI can hide variables with such names from a hook. It fills this in when it reads its settings.
      ...(hostName === "gemini-cli" && !policy && { env: { RULEBENCH_KEY: "$RULEBENCH_KEY" } }),
    };
    const group = { ...(moment !== "prompt" && { matcher: "*" }), hooks: [hook] };
    return HOSTS[hostName].events[moment].map((event) => [event, group] as const);
  });
  return new Map(entries);
}
