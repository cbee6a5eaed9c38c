import { setTimeout as sleep } from "node:timers/promises";
import { unwrap } from "@rulebench/client";
import type { PolicyDocument } from "@rulebench/policy-core";
import type { ReplayReport } from "@rulebench/policy-core/analysis";
import { type Command, InvalidArgumentError } from "commander";
import { withFolders } from "../deciding/folders.js";
import { EXIT, exitWith, InputError } from "../exit.js";
import { addCallOptions, type CallOptions } from "../input/caller.js";
import { readPolicyDocument } from "../input/policy-file.js";
import { print } from "../terminal/output.js";
import { counted, printableJson } from "../terminal/printable.js";
import { startProgress } from "../terminal/progress.js";
import {
  addCatalogOptions,
  type CatalogOptions,
  connect,
  readCatalog,
  refuseRepeatedStandardInput,
} from "./inputs.js";
import { replayFile } from "./replay-file.js";
import { replayLines } from "./wording.js";

interface Options extends CallOptions, CatalogOptions {
  readonly policy: string;
  readonly before?: string;
  readonly calls?: string;
  readonly recorded?: boolean;
  readonly since?: string;
  readonly json?: boolean;
}

const POLL_MS = 250;

const FOR_FILES = [
  "before",
  "catalog",
  "user",
  "role",
  "group",
  "attributes",
  "agent",
  "pack",
  "source",
  "cwd",
  "project",
  "home",
] as const;

export function define(command: Command): void {
  command
    .description(
      "Run recorded calls against a draft, and count the decisions that flip. Exits 1 if a call flips or cannot be decided.",
    )
    .requiredOption("--policy <file>", "the draft, YAML or JSON")
    .option("--calls <file>", 'one call a line; "-" is standard input')
    .option("--before <file>", 'the policy to compare with (default: each line\'s own "effect")')
    .option("--json", "print the report as JSON")
    .addOption(
      command
        .createOption(
          "--recorded",
          "compare Tool History with its recorded decisions, not with the saved rules",
        )
        .conflicts("calls"),
    )
    .addOption(
      command
        .createOption("--since <time>", "replay Tool History from this day or time")
        .argParser(parseTime)
        .conflicts("calls"),
    );
  addCatalogOptions(command, "replay the workspace's Tool History or, with --calls, use its catalog");
  addCallOptions(command).action(replay);
}

function parseTime(text: string): string {
  const time = /^\d{4}-\d\d-\d\d(?:T.+)?$/i.test(text) ? Date.parse(text) : Number.NaN;
  if (Number.isNaN(time)) throw new InvalidArgumentError("Write it as 2026-01-31 or 2026-01-31T09:00:00Z.");
  return new Date(time).toISOString();
}

async function replay(options: Options): Promise<void> {
  const { calls, before } = options;
  if (calls === undefined && !options.workspace)
    throw new InputError("Name the calls with --calls, or replay Tool History with --workspace.");
  const stray = calls === undefined ? FOR_FILES.find((name) => options[name] !== undefined) : undefined;
  if (stray) throw new InputError(`--${stray} is only for a file of calls, named with --calls.`);
  refuseRepeatedStandardInput([options.policy, before, calls, options.catalog]);

  const draft = await readPolicyDocument(options.policy);
  const baseline = before === undefined ? undefined : await readPolicyDocument(before);
  const report =
    calls === undefined
      ? await replayToolHistory(draft, options)
      : await replayFile(
          { file: calls, draft, baseline, ...(await readCatalog(options)) },
          withFolders(options, draft),
        );
  print(options.json ? printableJson(report) : replayLines(report).join("\n"));
  if (report.unchanged < report.total) exitWith(EXIT.failed);
}

async function replayToolHistory(policy: PolicyDocument, options: Options): Promise<ReplayReport> {
  const client = connect(options);
  const body = {
    policy,
    against: options.recorded ? "recorded" : "saved",
    filters: { since: options.since },
  } as const;
  const { id } = await unwrap(client.POST("/api/v1/replays", { body }));
  const progress = startProgress();
  try {
    for (;;) {
      const { status, report, done, total } = await unwrap(
        client.GET("/api/v1/replays/{id}", { params: { path: { id } } }),
      );
      if (report) return report;
      if (status === "failed") throw new InputError("The replay failed. The worker's log has the cause.");
      progress.update(() =>
        total === null
          ? "Waiting for a worker"
          : `${done.toLocaleString("en-US")} of ${counted(total, "call")}`,
      );
      await sleep(POLL_MS);
    }
  } finally {
    progress.clear();
  }
}
