import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { summarizeResults } from "@rulebench/rule-eval";
import { type Selectable, sql } from "kysely";
import { json, type Tables } from "../../database/index.js";
import { enqueue } from "../../jobs/index.js";
import { actorOf, type Caller, notFound, ServiceError } from "../../requests/index.js";
import { inTransaction, modelsOf, type Service } from "../../runtime/index.js";
import { isAuthorOf } from "../../workspaces/index.js";
import { type Page, type Paging, readPage, TOTAL } from "../paging.js";
import { getJudgedRule } from "../rules/read-rules.js";
import type { RuleAddress } from "../test-cases/test-cases.js";
import { testCaseJob } from "./case-job.js";
import type { RuleTestRun, RuleTestRunReport } from "./schemas.js";

const POLL_MS = 100;
const LONGEST_WAIT_FOR_WORKER_S = 60;

const isOver = ({ status }: RuleTestRun): boolean => status === "finished" || status === "cancelled";

/** A run has a row for each case as it then was, so it is current while those are all the cases that there are. */
const STALE = sql<boolean>`
  run.rule_revision < (select revision from rules where id = run.rule_id)
  or run.total <> (select count(*) from rule_test_cases where rule_id = run.rule_id)
  or exists (
    select from rule_test_results where run_id = run.id
      and not exists (select from rule_test_cases where id = case_id and version = case_version)
  )`.as("stale");

function toRun(row: Selectable<Tables["rule_test_runs"]> & { stale: boolean }): RuleTestRun {
  const pass_rate = row.status === "finished" && row.total > 0 ? row.passing / row.total : null;
  return { ...row, done: row.passing + row.failing + row.errors, pass_rate };
}

async function getRun({ db }: Service, workspaceId: string, id: string): Promise<RuleTestRun> {
  const row = await db
    .selectFrom("rule_test_runs as run")
    .innerJoin("rules", "rules.id", "run.rule_id")
    .selectAll("run")
    .select(STALE)
    .where("rules.workspace_id", "=", workspaceId)
    .where("run.id", "=", id)
    .executeTakeFirstOrThrow(() => notFound("test run", id));
  return toRun(row);
}

/** A run with the results that it has so far. */
export async function getRuleTestRun(
  service: Service,
  workspaceId: string,
  id: string,
): Promise<RuleTestRunReport> {
  const run = await getRun(service, workspaceId, id);
  const rows = await service.db
    .selectFrom("rule_test_results")
    .select(["case_id", "result"])
    .where("run_id", "=", id)
    .orderBy("position")
    .execute();
  const results = rows.flatMap(({ case_id, result }) => (result ? { case_id, ...result } : []));
  // Counted from the results, since more may have come in since the run was read.
  return {
    ...run,
    ...summarizeResults(results),
    total: run.total,
    done: results.length,
    pass_rate: run.pass_rate,
  };
}

/** Queues a run of the rule and its cases as they are now. Gives the run's id. */
export function startRuleTestRun(
  service: Service,
  caller: Caller,
  ruleId: string,
  repeat = 1,
): Promise<string> {
  return inTransaction(service, async (service) => {
    const { db } = service;
    const rule = await getJudgedRule(service, caller.workspace_id, ruleId, { lock: true });
    const id = randomUUID();
    const run = { id, rule_id: ruleId, rule_revision: rule.revision, repeat, author: json(actorOf(caller)) };
    await db
      .insertInto("rule_test_runs")
      .values({ ...run, status: "queued", total: 0 })
      .execute();
    const { rows: cases } = await sql<{ run_id: string; position: number }>`
      insert into rule_test_results (run_id, position, case_id, case_version, test_case)
      select ${id}, position, id, version, content from rule_test_cases where rule_id = ${ruleId} order by position
      returning run_id, position`.execute(db);
    if (cases.length > 0) modelsOf(service).requireSettings();
    await db
      .updateTable("rule_test_runs")
      .set(
        cases.length > 0
          ? { total: cases.length }
          : { status: "finished", finished_at: sql`clock_timestamp()` },
      )
      .where("id", "=", id)
      .execute();
    await enqueue(
      service,
      testCaseJob,
      cases.map((each) => ({ workspace_id: caller.workspace_id, ...each })),
    );
    return id;
  });
}

/** Waits for a run to end. Leaving, through `signal`, does not cancel it. */
export async function waitForRuleTestRun(
  service: Service,
  workspaceId: string,
  id: string,
  signal: AbortSignal,
): Promise<void> {
  const deadline = performance.now() + LONGEST_WAIT_FOR_WORKER_S * 1000;
  for (;;) {
    const run = await getRun(service, workspaceId, id);
    if (isOver(run)) return;
    if (run.status === "queued" && performance.now() > deadline) {
      throw new ServiceError(
        "unavailable",
        `No worker has started on the run in ${LONGEST_WAIT_FOR_WORKER_S} s: all are busy, or none is running. ` +
          `It stays queued, at /api/v1/test-runs/${id}.`,
      );
    }
    await sleep(POLL_MS, undefined, { signal });
  }
}

export async function cancelRuleTestRun(
  service: Service,
  caller: Caller,
  id: string,
): Promise<RuleTestRunReport> {
  const run = await getRun(service, caller.workspace_id, id);
  if (caller.role !== "admin" && !(await isAuthorOf(service, caller, run))) {
    throw new ServiceError("forbidden", "Only an admin, or whoever started a run, can cancel it.");
  }
  await service.db
    .updateTable("rule_test_runs")
    .set({ status: "cancelled", finished_at: sql`now()` })
    .where("id", "=", id)
    .where("status", "in", ["queued", "running"])
    .execute();
  return getRuleTestRun(service, caller.workspace_id, id);
}

export async function listRuleTestRuns(
  service: Service,
  { workspace_id, rule_id }: RuleAddress,
  paging: Paging,
): Promise<Page<RuleTestRun>> {
  await getJudgedRule(service, workspace_id, rule_id);
  const matching = service.db.selectFrom("rule_test_runs as run").where("rule_id", "=", rule_id);
  const page = await readPage(
    matching.selectAll().select(STALE).orderBy("created_at", "desc"),
    matching.select(TOTAL),
    paging,
  );
  return { ...page, items: page.items.map(toRun) };
}
