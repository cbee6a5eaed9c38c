// How long one workspace's calls wait while another does heavy work, on the embedded database.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { createWorkspace, decideAndRecord, openService } from "../packages/service/dist/index.js";
import { HEAVY_WORK, LONG_QUERIES } from "./support/heavy-work.mjs";
import { FILL_HISTORY } from "./support/history.mjs";
import { figure, median, printTable, spread } from "./support/measure.mjs";
import { senderTo, withEmbedded } from "./support/servers.mjs";

const ROUNDS = 5;
/** How long the first row watches, to show the waits that the machine itself causes. */
const IDLE_MS = 300;
const HISTORY_ROWS = 100_000;
/** Part of a row's name, to measure only that. */
const ONLY = new RegExp(process.env.ONLY ?? "", "i");
const chosen = (work) => Object.entries(work).filter(([name]) => ONLY.test(name));

const text = JSON.stringify({ reasoning: "Scripted.", verdict: "ALLOW", confidence: 1 });
const answer = JSON.stringify({ candidates: [{ content: { parts: [{ text }] }, finishReason: "STOP" }] });
// It answers at once, so no waiting for a model makes the share look smaller.
const model = createServer((request, response) =>
  request.resume().on("end", () => response.setHeader("content-type", "application/json").end(answer)),
);
await once(model.listen(0, "127.0.0.1"), "listening");
const settings = {
  RULEBENCH_LLM_BASE_URL: `http://127.0.0.1:${model.address().port}/v1beta`,
  GEMINI_API_KEY: "a-key-for-the-loopback-model",
};

const keys = {};
async function prepare(env) {
  const service = await openService(env);
  const admin = { id: "admin", name: "Admin" };
  for (const name of ["quiet", ...Object.keys(HEAVY_WORK)])
    keys[name] = (await createWorkspace(service, name, admin)).key;
  const { key, workspace } = await createWorkspace(service, "history", admin);
  keys.history = key;
  const caller = { ...admin, workspace_id: workspace.id, role: "admin", key_id: null };
  await decideAndRecord(service, caller, { tool: "refund", params: { amount: 120 } });
  const run = (sql, parameters = []) =>
    service.db.executeQuery({ sql, parameters, query: { kind: "RawNode" } });
  if (chosen(LONG_QUERIES).length > 0) await run(FILL_HISTORY, [HISTORY_ROWS, Date.now()]);
  await run("vacuum analyze");
  await service.close();
}

/** The work's time, and the longest that a decision and a recorded call of the quiet workspace took meanwhile. */
async function during(url, key, requests) {
  // Bodies are written before the clock starts and replies are not parsed, so this process holds no probe up.
  const ready = requests.map(([method, path, body]) => ({
    method,
    path,
    body: body && Buffer.from(JSON.stringify(body)),
  }));
  let isWorking = true;
  const probes = ["/decisions", "/tool-calls"].map(async (path) => {
    let longest = 0;
    while (isWorking) {
      const start = performance.now();
      await senderTo(url, keys.quiet)("POST", path, { tool: "refund" });
      longest = Math.max(longest, performance.now() - start);
      await sleep(5);
    }
    return longest;
  });
  const start = performance.now();
  const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
  if (ready.length === 0) await sleep(IDLE_MS);
  for (const { method, path, body } of ready) {
    const response = await fetch(`${url}/api/v1${path}`, { method, headers, body });
    if (!response.ok) assert.fail(`${path} answered ${response.status}: ${await response.text()}`);
    await response.body.pipeTo(new WritableStream());
  }
  const total = performance.now() - start;
  isWorking = false;
  const [decision, recorded] = await Promise.all(probes);
  return { total, decision, recorded };
}

await withEmbedded(
  async (url) => {
    const table = [
      [
        "During",
        "Its time (ms)",
        "A decision's longest wait (ms)",
        "As a share (%)",
        "A recorded call's (%)",
      ],
    ];
    async function measure(name, key, requestsOf) {
      const rounds = [];
      for (let round = 0; round < ROUNDS; round++) rounds.push(await during(url, key, requestsOf(round)));
      table.push([
        name,
        figure(median(rounds.map(({ total }) => total))),
        figure(median(rounds.map(({ decision }) => decision))),
        spread(rounds.map(({ total, decision }) => (100 * decision) / total)),
        spread(rounds.map(({ total, recorded }) => (100 * recorded) / total)),
      ]);
    }

    for (let warm = 0; warm < 200; warm++)
      await senderTo(url, keys.quiet)("POST", warm % 2 ? "/decisions" : "/tool-calls", { tool: "refund" });
    await measure("Nothing", keys.quiet, () => []);
    for (const [name, path] of chosen(LONG_QUERIES))
      await measure(`${name}, in 100,000 calls`, keys.history, () => [["GET", path]]);
    for (const [name, setUp] of chosen(HEAVY_WORK))
      await measure(name, keys[name], await setUp(senderTo(url, keys[name])));
    printTable(table);
  },
  { settings, prepare },
).finally(() => model.close());
