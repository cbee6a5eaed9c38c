import { describe, expect, onTestFinished, test } from "vitest";
import { POSTGRES_URL } from "../../../../test/support/database.js";
import { verdict } from "../../../../test/support/model-server.js";
import { startWorkerProcess } from "../../../../test/support/programs.js";
import { addCases, addRule, heldReply, obedient, useServerWithModel } from "./judged-rules.support.js";

describe.runIf(POSTGRES_URL)("workers as their own processes, on PostgreSQL", async () => {
  const env = { RULEBENCH_LLM_CONCURRENCY: "4", RULEBENCH_JOB_LEASE_SECONDS: "4" };
  const { model, server } = await useServerWithModel({ env, worker: false });

  async function startWorker() {
    const worker = await startWorkerProcess(server.env);
    onTestFinished(() => worker.stop("SIGKILL"));
    return worker;
  }

  test("a killed worker's run is finished by two others, with each case counted once", async () => {
    const { admin } = await server.workspace();
    const rule = await addRule(admin);
    const cases = await addCases(admin, rule, Array(20).fill(["ALLOW", "ALLOW"]));
    model.next(...Array(6).fill(verdict("ALLOW")));
    model.always(heldReply().reply);
    const doomed = await startWorker();
    const { id } = await admin.ok.post(`/rules/${rule.id}/test-cases/run`, undefined, {
      prefer: "respond-async",
    });
    const run = () => admin.ok.get(`/test-runs/${id}`);
    await expect.poll(() => model.requests.length).toBe(10);
    await expect.poll(run).toMatchObject({ status: "running", done: 6 });

    await doomed.stop("SIGKILL");
    model.always(obedient);
    await Promise.all([startWorker(), startWorker()]);

    await expect.poll(run, { timeout: 90_000 }).toMatchObject({ status: "finished" });
    expect((await run()).results.map(({ case_id }) => case_id)).toEqual(cases.map((each) => each.id));
    const { items } = await admin.ok.get(`/rules/${rule.id}/test-runs`);
    expect(items).toMatchObject([{ total: 20, done: 20, passing: 20, errors: 0 }]);
  });
});
