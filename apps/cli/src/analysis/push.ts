import { ApiError, type Client, type Reply, unwrap } from "@rulebench/client";
import { describeMemoryChange, describeRedactionChange, type PolicyDocument } from "@rulebench/policy-core";
import { runPolicyTests } from "@rulebench/policy-core/analysis";
import type { Command } from "commander";
import { EXIT, exitWith } from "../exit.js";
import { nameOf } from "../input/files.js";
import { readPolicyDocument } from "../input/policy-file.js";
import { addServiceOptions, type ServiceOptions } from "../service/options.js";
import { paint } from "../terminal/colour.js";
import { print, printError } from "../terminal/output.js";
import { counted, printable } from "../terminal/printable.js";
import { connect, refuseRepeatedStandardInput } from "./inputs.js";
import { digestOf, readLock, writeLock } from "./lock-file.js";
import { readTestFiles, testFilesBeside } from "./test-files.js";
import { replayTotals } from "./wording.js";

interface Options extends ServiceOptions {
  readonly policy: string;
  readonly base?: string;
  readonly tests?: readonly string[];
  readonly note?: string;
  readonly dryRun?: boolean;
  readonly allowFailingTests?: boolean;
}

interface Saved {
  readonly policy: PolicyDocument;
  readonly revision: number;
}

const HOW_TO_MERGE =
  "Commit your edits, run `rulebench pull --force`, merge the two versions, and push again.";

export function define(command: Command): void {
  command
    .description(
      "Save a policy file as the workspace's tool rules. If they have changed since the pull, nothing is saved and it exits 1.",
    )
    .argument("[tests...]", "files of tests that must pass; by default, the *.tests.yaml beside the policy")
    .requiredOption("--policy <file>", "the policy, YAML or JSON")
    .option("--tests <files...>", "the same as naming them as arguments")
    .option("--base <file>", "the policy that the edit started from, in place of the revision noted by pull")
    .option("--note <text>", "why, for the list of revisions")
    .option("--dry-run", "show what would change, and save nothing")
    .option("--allow-failing-tests", "save even if tests fail");
  addServiceOptions(command).action(push);
}

/** Why saving over these rules could lose someone's work, if it could. */
async function findConflict(
  { policy: file, base }: Options,
  workspaceId: string,
  saved: Saved,
): Promise<string | undefined> {
  if (base !== undefined) {
    const isSame = digestOf(await readPolicyDocument(base)) === digestOf(saved.policy);
    return isSame
      ? undefined
      : `The workspace's rules (revision ${saved.revision}) differ from the base. ${HOW_TO_MERGE}`;
  }
  const lock = await readLock(file);
  // At revision 0 nobody has saved rules yet, so there is nothing to lose.
  if (!lock)
    return saved.revision === 0
      ? undefined
      : `The workspace has rules, and ${file} was not pulled from it. ${HOW_TO_MERGE}`;
  if (lock.workspace_id !== workspaceId)
    return `${file} was pulled from another workspace. To push it here, name this workspace's rules with --base.`;
  if (lock.revision === saved.revision && lock.digest === digestOf(saved.policy)) return undefined;
  return `The workspace's rules have changed since the pull (revision ${lock.revision}, now ${saved.revision}). ${HOW_TO_MERGE}`;
}

function previewLines({ changes, replay, tests }: Reply<"post", "/api/v1/tool-rules/preview">): string[] {
  return [
    ...(changes.default ? [`~ default: ${changes.default.from} → ${changes.default.to}`] : []),
    ...changes.added.map((id) => paint("green", `+ ${printable(id)}`)),
    ...changes.removed.map((id) => paint("red", `- ${printable(id)}`)),
    ...changes.edited.map(({ id, fields }) => `~ ${printable(id)}: ${fields.join(", ")}`),
    ...(changes.reordered ? ["~ the order of the rules"] : []),
    ...(changes.memory ?? []).map((change) => `~ ${describeMemoryChange(change)}`),
    ...(changes.redact ?? []).map((change) => `~ ${printable(describeRedactionChange(change))}`),
    `Latest ${replayTotals(replay)}`,
    tests.passed + tests.failures.length === 0
      ? "Saved tests: none"
      : `Saved tests: ${tests.passed} passed, ${tests.failures.length} failed`,
    ...tests.failures.map(({ test, message, already_failing }) =>
      printable(`  ${test.name}: ${message}${already_failing ? " It already fails." : ""}`),
    ),
  ];
}

function refuse(message: string): void {
  printError(printable(`Nothing was saved. ${message}`));
  exitWith(EXIT.failed);
}

/** Prints how the tests in files fare, and gives the number that fail. */
async function runFileTests(
  client: Client,
  policy: PolicyDocument,
  files: readonly string[],
): Promise<number> {
  if (files.length === 0) return 0;
  const tests = await readTestFiles(files);
  const { items: tools } = await unwrap(client.GET("/api/v1/tools"));
  const { passed, failed, results } = runPolicyTests(policy, tests, { tools });
  print(printable(`Tests in ${files.map(nameOf).join(", ")}: ${passed} passed, ${failed} failed`));
  for (const { passed, test, message } of results)
    if (!passed) print(printable(`  ${test.file}:${test.line}: ${test.name}: ${message}`));
  return failed;
}

async function push(testFiles: readonly string[], options: Options): Promise<void> {
  const { policy: file, dryRun, note } = options;
  const named = [...testFiles, ...(options.tests ?? [])];
  refuseRepeatedStandardInput([file, options.base, ...named]);
  const policy = await readPolicyDocument(file);
  const client = connect(options);
  const [me, saved] = await Promise.all([
    unwrap(client.GET("/api/v1/me")),
    unwrap(client.GET("/api/v1/tool-rules")),
  ]);
  const failed = await runFileTests(client, policy, named.length > 0 ? named : await testFilesBeside(file));
  if (failed > 0 && !options.allowFailingTests)
    return refuse(`${counted(failed, "test")} failed. To save all the same, add --allow-failing-tests.`);
  const noteRevision = async (revision: number): Promise<void> => {
    if (!dryRun && options.base === undefined) await writeLock(file, me.workspace.id, revision, policy);
  };
  if (digestOf(policy) === digestOf(saved.policy)) {
    print(printable(`Nothing to push: ${file} matches revision ${saved.revision}.`));
    return noteRevision(saved.revision);
  }
  const conflict = await findConflict(options, me.workspace.id, saved);
  if (conflict) return refuse(conflict);

  const preview = await unwrap(client.POST("/api/v1/tool-rules/preview", { body: { policy } }));
  print(previewLines(preview).join("\n"));
  const broken = preview.tests.failures.filter(({ already_failing }) => !already_failing).length;
  if (broken > 0 && !options.allowFailingTests) {
    return refuse(
      `This would break ${counted(broken, "saved test")}. To save all the same, add --allow-failing-tests.`,
    );
  }
  if (dryRun) return print("This was a dry run: nothing was saved.");

  try {
    const { revision } = await unwrap(
      client.PUT("/api/v1/tool-rules", { body: { policy, revision: saved.revision, note } }),
    );
    print(paint("bold", `Saved as revision ${revision}.`));
    await noteRevision(revision);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "stale_revision")) throw error;
    refuse(`Someone saved the rules just now. ${HOW_TO_MERGE}`);
  }
}
