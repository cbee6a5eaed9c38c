import { existsSync } from "node:fs";
import { unwrap } from "@rulebench/client";
import type { PolicyDocument } from "@rulebench/policy-core";
import { parsePolicy, stringifyYaml } from "@rulebench/policy-core/yaml";
import type { Command } from "commander";
import { EXIT, exitWith } from "../exit.js";
import { readText, writeText } from "../input/files.js";
import { addServiceOptions, type ServiceOptions } from "../service/options.js";
import { print, printError } from "../terminal/output.js";
import { counted, printable } from "../terminal/printable.js";
import { connect, fetchCatalog } from "./inputs.js";
import { digestOf, lockFileOf, readLock, writeLock } from "./lock-file.js";
import { isWrittenByPull, WRITTEN_BY_PULL } from "./test-files.js";

interface Options extends ServiceOptions {
  readonly policy: string;
  readonly tests?: string;
  readonly catalog?: string;
  readonly force?: boolean;
}

export function define(command: Command): void {
  command
    .description("Write the workspace's tool rules to a file, and note their revision beside it for push.")
    .requiredOption("--policy <file>", "the file to write: JSON if it ends in .json, else YAML")
    .option("--tests <file>", "also write the saved tests, as YAML")
    .option("--catalog <file>", "also write the tools and names, as YAML, for use with no service")
    .option("--force", "replace a file even if it has edits that were not pushed");
  addServiceOptions(command).action(pull);
}

/** The digest of the policy in a file; "invalid" if it holds none, and undefined if there is no file. */
async function digestIn(file: string): Promise<string | undefined> {
  if (!existsSync(file)) return undefined;
  const loaded = parsePolicy(await readText(file));
  return loaded.ok ? digestOf(loaded.value) : "invalid";
}

function refuse(message: string): void {
  printError(printable(`${message} To replace it, add --force.`));
  exitWith(EXIT.failed);
}

async function pullPolicy(
  { policy: file, force }: Options,
  workspaceId: string,
  saved: { policy: PolicyDocument; revision: number },
): Promise<void> {
  const { policy, revision } = saved;
  const local = await digestIn(file);
  if (local === digestOf(policy)) {
    // Leaving the file alone keeps its comments and layout.
    print(printable(`${file} already matches revision ${revision}.`));
  } else if (local !== undefined && !force && local !== (await readLock(file))?.digest) {
    return refuse(`${file} has edits that were not pushed, so it was left as it is.`);
  } else {
    await writeText(
      file,
      /\.json$/i.test(file) ? `${JSON.stringify(policy, null, 2)}\n` : stringifyYaml(policy),
    );
    print(
      printable(
        `Wrote revision ${revision} to ${file}: ${counted(policy.rules.length, "rule")}, default ${policy.default}.`,
      ),
    );
  }
  await writeLock(file, workspaceId, revision, policy);
}

async function writeCopy(file: string, data: unknown, what: string, { force }: Options): Promise<void> {
  if (!force && existsSync(file) && !(await isWrittenByPull(file))) {
    return refuse(`${file} was not written by pull, so it was left as it is.`);
  }
  await writeText(file, `${WRITTEN_BY_PULL}\n${stringifyYaml(data)}`);
  print(printable(`Wrote ${what} to ${file}.`));
}

async function pull(options: Options): Promise<void> {
  lockFileOf(options.policy);
  const client = connect(options);
  const [me, saved] = await Promise.all([
    unwrap(client.GET("/api/v1/me")),
    unwrap(client.GET("/api/v1/tool-rules")),
  ]);
  await pullPolicy(options, me.workspace.id, saved);

  if (options.tests !== undefined) {
    const { items } = await unwrap(client.GET("/api/v1/policy-tests"));
    const tests = items.map(({ name, earlier, call, time, memory, answers, result, expect }) => ({
      name,
      earlier,
      call,
      time,
      memory,
      answers,
      result,
      expect,
    }));
    await writeCopy(options.tests, { tests }, counted(tests.length, "test"), options);
  }
  if (options.catalog !== undefined) {
    const catalog = await fetchCatalog(client);
    await writeCopy(options.catalog, catalog, counted(catalog.tools?.length ?? 0, "tool"), options);
  }
}
