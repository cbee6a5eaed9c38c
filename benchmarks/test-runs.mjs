// A test run through the worker, against a loopback model that takes 200 ms for each case.
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  createJudgedRule,
  createRuleTestCase,
  createWorkspace,
  getRuleTestRun,
  openService,
  startRuleTestRun,
  startWorker,
  waitForRuleTestRun,
} from "../packages/service/dist/index.js";
import { POSTGRES_BIN } from "../test/support/postgres-server.mjs";
import { printTable, spread } from "./support/measure.mjs";
import { withPostgres } from "./support/servers.mjs";

const CASES = 96;
const MODEL_MS = 200;
const CONCURRENCY = 16;
const ROUNDS = 5;
const IDEAL_MS = (CASES / CONCURRENCY) * MODEL_MS;

const text = JSON.stringify({ reasoning: "Scripted.", verdict: "ALLOW", confidence: 1 });
const answer = JSON.stringify({ candidates: [{ content: { parts: [{ text }] }, finishReason: "STOP" }] });
const model = createServer((request, response) => {
  request.resume();
  setTimeout(() => response.setHeader("content-type", "application/json").end(answer), MODEL_MS);
});
await once(model.listen(0, "127.0.0.1"), "listening");

async function timeRuns(service) {
  const admin = { id: "admin", name: "Admin" };
  const workspace_id = (await createWorkspace(service, "Benchmark", admin)).workspace.id;
  const caller = { ...admin, workspace_id, role: "admin", key_id: null };
  const rule = await createJudgedRule(service, caller, { statement: "Never call eval." });
  for (let index = 0; index < CASES; index++) {
    const testCase = { name: `Case ${index}`, sample_input: `run(${index});`, expected_verdict: "ALLOW" };
    await createRuleTestCase(service, { workspace_id, rule_id: rule.id }, testCase);
  }
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const id = await startRuleTestRun(service, caller, rule.id);
    await waitForRuleTestRun(service, workspace_id, id, AbortSignal.timeout(60_000));
    const run = await getRuleTestRun(service, workspace_id, id);
    if (run.passing !== CASES) throw new Error(`Only ${run.passing} of ${CASES} cases passed.`);
    times.push(Date.parse(run.finished_at) - Date.parse(run.started_at));
  }
  return times;
}

const rows = [];

async function measure(name, database) {
  const service = await openService({
    ...database,
    RULEBENCH_LOG_LEVEL: "error",
    GEMINI_API_KEY: "loopback",
    RULEBENCH_LLM_BASE_URL: `http://127.0.0.1:${model.address().port}`,
    RULEBENCH_LLM_CONCURRENCY: String(CONCURRENCY),
  });
  const worker = startWorker(service);
  try {
    const times = await timeRuns(service);
    rows.push([name, spread(times), spread(times.map((time) => time / IDEAL_MS))]);
  } finally {
    await worker.stop();
    await service.close();
  }
}

const folder = await mkdtemp(join(tmpdir(), "rulebench-bench-"));
await measure("Embedded", { RULEBENCH_DATA_DIR: folder }).finally(() => rm(folder, { recursive: true }));
if (POSTGRES_BIN)
  await withPostgres(({ databaseUrl }) => measure("PostgreSQL", { DATABASE_URL: databaseUrl }));
else console.log("PostgreSQL is not installed, so only the embedded database was measured.");
model.close();

console.log(
  `${CASES} cases at ${MODEL_MS} ms, ${CONCURRENCY} at a time, from the worker's first pickup; ${ROUNDS} runs.\n`,
);
printTable([["Database", "Milliseconds", `Times the ideal ${IDEAL_MS} ms`], ...rows]);
