import { erredResult, runTestCase, type TestCase, type TestResult } from "@rulebench/rule-eval";
import { sql } from "kysely";
import { modelsOf, type Service } from "../../core/index.js";
import { json } from "../../database/index.js";
import type { Job } from "../../jobs/index.js";
import type { RuleContent } from "../rules/schemas.js";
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

/** One job per case, so that any number of workers share a run and a dead one loses little. */
export const testCaseJob: Job<CaseOfRun> = {
  name: "rule-test-case",
  concurrency: (service) => modelsOf(service).settings?.concurrency ?? 1,

  async run(service, data, { signal }) {
    const pickedUp = new Date();
    const pending = await pendingCase(service, data);
    if (!pending) return;
    if (pending.status === "queued") await markStarted(service, data.run_id, pickedUp);
    const unwanted = new AbortController();
    // A check that fails changes nothing: the next one, or storing the result, will tell.
    const check = (): unknown =>
      pendingCase(service, data).then(
        (still) => still || unwanted.abort(),
        () => {},
      );
    const watch = setInterval(check, CANCEL_CHECK_MS);
    try {
      const options = { repeat: pending.repeat, signal: AbortSignal.any([signal, unwanted.signal]) };
      await record(
        service,
        data,
        await runTestCase(modelsOf(service).ask, pending.rule, pending.test_case, options),
      );
    } catch (error) {
      if (!unwanted.signal.aborted) throw error;
    } finally {
      clearInterval(watch);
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
