import { setTimeout as sleep } from "node:timers/promises";
import { erredResult, runTestCase, type TestCase, type TestResult } from "@rulebench/rule-eval";
import { sql } from "kysely";
import { json } from "../../database/index.js";
import type { Job } from "../../jobs/index.js";
import { modelsOf, perService, type Service } from "../../runtime/index.js";
import type { RuleContent } from "../rules/schemas.js";
import { createSharedCalls } from "../shared-calls.js";
import type { RuleTestRun } from "./schemas.js";

const CANCEL_CHECK_MS = 1000;

interface CaseOfRun {
  workspace_id: string;
  run_id: string;
  position: number;
}

type Pending = Pick<RuleTestRun, "status" | "repeat"> & { rule: RuleContent; test_case: TestCase };

/** Nothing, once the case has its result or its run is cancelled or gone. */
function pendingCase({ db }: Service, { run_id, position }: CaseOfRun): Promise<Pending | undefined> {
  return db
    .selectFrom("rule_test_results as result")
    .innerJoin("rule_test_runs as run", "run.id", "result.run_id")
    .innerJoin("rule_revisions as revision", (join) =>
      join.onRef("revision.rule_id", "=", "run.rule_id").onRef("revision.revision", "=", "run.rule_revision"),
    )
    .select(["run.status", "run.repeat", "revision.content as rule", "result.test_case"])
    .where("result.run_id", "=", run_id)
    .where("result.position", "=", position)
    .where("result.result", "is", null)
    .where("run.status", "in", ["queued", "running"])
    .executeTakeFirst();
}

/**
 * One statement stores the result, counts it, ends the run if it was the last, and updates the case.
 * Only the first result for a case gets past `stored`, so a job that runs twice counts once.
 */
async function record({ db }: Service, { run_id, position }: CaseOfRun, result: TestResult): Promise<void> {
  const text = json(result);
  const counter = sql.ref(result.passing ? "passing" : result.error === null ? "failing" : "errors");
  const isLast = sql`status <> 'cancelled' and passing + failing + errors + 1 = total`;
  await sql`
    with stored as (
      update rule_test_results set result = ${text}
      where run_id = ${run_id} and position = ${position} and result is null
      returning case_id, case_version
    ), counted as (
      update rule_test_runs set
        ${counter} = ${counter} + 1,
        status = case when ${isLast} then 'finished' else status end,
        finished_at = case when ${isLast} then clock_timestamp() else finished_at end
      where id = ${run_id} and exists (select from stored)
      returning rule_revision
    )
    update rule_test_cases set last_outcome = ${text}, last_revision = rule_revision, last_run_at = now()
    from stored, counted
    where id = case_id and version = case_version and coalesce(last_revision, 0) <= rule_revision`.execute(
    db,
  );
}

async function markStarted({ db }: Service, runId: string, at: Date): Promise<void> {
  await db
    .updateTable("rule_test_runs")
    .set({ status: "running", started_at: at.toISOString() })
    .where("id", "=", runId)
    .where("status", "=", "queued")
    .execute();
}

const watchesOf = perService(createSharedCalls);

/** Resolves once the run is cancelled or gone. A worker's jobs for one run share the polling. */
function cancellation(service: Service, runId: string, stopWatching: AbortSignal): Promise<void> {
  const run = service.db.selectFrom("rule_test_runs").select("id").where("id", "=", runId);
  async function watch(signal: AbortSignal): Promise<void> {
    do await sleep(CANCEL_CHECK_MS, undefined, { signal });
    while (await run.where("status", "in", ["queued", "running"]).executeTakeFirst());
  }
  return watchesOf(service)(runId, watch, stopWatching);
}

/** One job per case, so that any number of workers share a run and a dead one loses little. */
export const testCaseJob: Job<CaseOfRun> = {
  name: "rule-test-case",
  // Twice what the model takes at once, so that it has the next case while the database stores the last.
  concurrency: (service) => 2 * (modelsOf(service).settings?.concurrency ?? 1),

  async run(service, data, attempt) {
    const pickedUp = new Date();
    const pending = await pendingCase(service, data);
    if (!pending) return;
    const ended = new AbortController();
    const signal = AbortSignal.any([attempt.signal, ended.signal]);
    // If watching fails, the case is merely judged to its end.
    cancellation(service, data.run_id, ended.signal).then(
      () => ended.abort(),
      () => {},
    );
    try {
      const { rule, test_case, repeat, status } = pending;
      const [result] = await Promise.all([
        runTestCase(modelsOf(service).askInBackground, rule, test_case, { repeat, signal }),
        status === "queued" && markStarted(service, data.run_id, pickedUp),
      ]);
      await record(service, data, result);
    } catch (error) {
      if (!ended.signal.aborted) throw error;
    } finally {
      ended.abort();
    }
  },

  async giveUp(service, data) {
    const pending = await pendingCase(service, data);
    if (!pending) return;
    const reason =
      "The worker failed or was stopped each time that it tried this case. Its log has the cause.";
    await record(service, data, erredResult(pending.test_case, reason));
  },
};
