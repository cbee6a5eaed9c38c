// A test run through the worker, against a loopback model that takes 200 ms for each case.
// It uses the embedded database, or PostgreSQL when BENCH_DATABASE_URL names a database that it may write to.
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
import { printTable, spread } from "./support/measure.mjs";

const CASES = 96;
const MODEL_MS = 200;
const CONCURRENCY = 16;
const ROUNDS = 7;
const IDEAL_MS = (CASES / CONCURRENCY) * MODEL_MS;

const text = JSON.stringify({ reasoning: "Scripted.", verdict: "ALLOW", confidence: 1 });
const answer = JSON.stringify({ candidates: [{ content: { parts: [{ text }] }, finishReason: "STOP" }] });
const model = createServer((request, response) => {
  request.resume();
  setTimeout(() => response.setHeader("content-type", "application/json").end(answer), MODEL_MS);
});
await once(model.listen(0, "127.0.0.1"), "listening");

const folder = await mkdtemp(join(tmpdir(), "rulebench-bench-"));
const service = await openService({
  DATABASE_URL: process.env.BENCH_DATABASE_URL,
  RULEBENCH_DATA_DIR: folder,
  RULEBENCH_LOG_LEVEL: "error",
  GEMINI_API_KEY: "loopback",
  RULEBENCH_LLM_BASE_URL: `http://127.0.0.1:${model.address().port}`,
  RULEBENCH_LLM_CONCURRENCY: String(CONCURRENCY),
});
const worker = startWorker(service);

try {
  const admin = { id: "admin", name: "Admin" };
  const { workspace } = await createWorkspace(service, "Benchmark", admin);
  const workspace_id = workspace.id;
  const caller = { ...admin, workspace_id, role: "admin", key_id: null };
  const rule = await createJudgedRule(service, caller, { statement: "Never call eval." });
  for (let index = 0; index < CASES; index++) {
    const testCase = { name: `Case ${index}`, sample_input: `run(${index});`, expected_verdict: "ALLOW" };
    await createRuleTestCase(service, { workspace_id, rule_id: rule.id }, testCase);
  }

  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const id = await startRuleTestRun(service, caller, rule.id);
    await waitForRuleTestRun(service, workspace_id, id, AbortSignal.timeout(30_000));
    const run = await getRuleTestRun(service, workspace_id, id);
    if (run.passing !== CASES) throw new Error(`Only ${run.passing} of ${CASES} cases passed.`);
    times.push(Date.parse(run.finished_at) - Date.parse(run.started_at));
  }

  console.log(
    `${CASES} cases at ${MODEL_MS} ms, ${CONCURRENCY} at a time, from the worker's first pickup; ${ROUNDS} runs.\n`,
  );
  printTable([
    ["Database", "Milliseconds", `Times the ideal ${IDEAL_MS} ms`],
    [
      process.env.BENCH_DATABASE_URL ? "PostgreSQL" : "Embedded",
      spread(times),
      spread(times.map((time) => time / IDEAL_MS)),
    ],
  ]);
} finally {
  await worker.stop();
  await service.close();
  model.close();
  await rm(folder, { recursive: true, force: true });
}
