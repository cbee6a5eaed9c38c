import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startWorker } from "@rulebench/service";
import { afterAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import {
  finished,
  folderWith,
  rulebench,
  startRulebench,
} from "../../../../apps/cli/test/support/rulebench.js";
import { POSTGRES_URL } from "../../../../test/support/database.js";
import { startLoopbackServer } from "../../../../test/support/loopback-server.js";
import { codeBlocks } from "../../../../test/support/markdown.js";
import { startModelServer } from "../../../../test/support/model-server.js";
import { startWorkerProcess } from "../../../../test/support/programs.js";
import { useServer } from "../../../../test/support/server.js";
import { addAgent, calling, obedientAgent, shopApi } from "./simulations.support.js";

const never = () => new Promise(() => {});
const model = await startModelServer(obedientAgent);
const shop = await startLoopbackServer((_request, _response, body) =>
  body.includes("hang") ? never() : { ok: true },
);
afterAll(() => Promise.all([model.close(), shop.close()]));
const server = useServer({ env: { ...model.env("openai-compatible"), RULEBENCH_OUTBOUND_HOSTS: shop.host } });
beforeEach(() => {
  model.reset();
  shop.requests.length = 0;
});

/** The server has no worker of its own, so that a test can act while a run is still queued. */
function work(env = {}) {
  const { service } = server;
  const worker = startWorker({
    ...service,
    settings: { ...service.settings, env: { ...service.settings.env, ...env } },
  });
  onTestFinished(() => worker.stop());
  return worker;
}

async function setUp() {
  const workspace = await server.workspace();
  const agent = await addAgent(workspace.admin, { packs: [shopApi(shop)] });
  await agent.setPolicy({ refund: "live" });
  return { ...workspace, agent };
}

const hello = [{ message: "Hi" }];

test("a run keeps the policy, agent, scenario and mocks that it was queued with, and the next uses the new", async () => {
  const { agent, admin } = await setUp();
  const set = await agent.addMocks("Orders", { tool: "get_order", value: "old" });
  const fields = { name: "Old name", mock_set_ids: [set], steps: [calling(["get_order"], ["refund"])] };
  const scenario = await agent.addScenario(fields);
  const queued = await agent.start();
  expect(queued).toMatchObject({ number: 1, status: "queued", tool_policy_revision: 1 });

  await agent.setPolicy({ refund: "blocked" });
  await admin.ok.put(`${agent.path}/mock-sets/${set}`, {
    revision: 1,
    name: "Orders",
    mocks: [{ tool: "get_order", value: "new" }],
  });
  await admin.ok.put(`${agent.path}/scenarios/${scenario.id}`, { ...fields, revision: 1, name: "New name" });
  await admin.ok.patch(agent.path, {
    revision: (await admin.ok.get(agent.path)).revision,
    draft: { instructions: "New." },
  });
  work();
  const seenIn = ({ results: [{ name, steps }] }) => [
    name,
    steps[0].calls[0].answer.value,
    steps[0].calls[1].outcome,
    model.requests.at(-1).system,
  ];

  expect(seenIn(await agent.finished(queued))).toEqual(["Old name", "old", "live", "You are Support."]);
  const again = await agent.finished(await admin.ok.post(`${agent.path}/runs/${queued.id}/again`));
  expect(seenIn(again)).toEqual(["New name", "new", "blocked", "New."]);
  expect(again).toMatchObject({ number: 2, status: "completed", tool_policy_revision: 2 });
  expect(shop.requests).toHaveLength(1);
});

test("a run covers a selection, a category or all, on Draft or Published, and is listed", async () => {
  const { agent, admin } = await setUp();
  const refused = async (request) =>
    (await admin.post(`${agent.path}/runs`, { version: "draft", ...request })).body.error.message;
  expect(await refused({})).toContain("no scenario to run");
  const a = await agent.addScenario({ name: "A", category: "Refunds", steps: hello });
  await agent.addScenario({ name: "B", category: "Refunds", steps: hello });
  await agent.addScenario({ name: "C", steps: hello });
  expect(await refused({ category: "Returns" })).toContain('"Returns"');
  expect(await refused({ scenario_ids: [a.id, "gone"] })).toContain("scenario_ids[1]");
  expect(await refused({ version: "published" })).toContain("not been published");

  await agent.publish();
  await admin.ok.patch(agent.path, {
    revision: (await admin.ok.get(agent.path)).revision,
    draft: { instructions: "New." },
  });
  work();
  const namesIn = async (request) =>
    (await agent.finished(await agent.start(request))).results.map(({ name }) => name).join("");
  expect(await namesIn({ scenario_ids: [a.id], version: "published" })).toBe("A");
  expect(model.requests.map(({ system }) => system)).toEqual(["You are Support."]);
  expect([await namesIn({ category: "Refunds" }), await namesIn({})]).toEqual(["AB", "ABC"]);

  const page = await admin.ok.get(`${agent.path}/runs?limit=2`);
  expect(page.items.map(({ number, counts }) => [number, counts.passed])).toEqual([
    [3, 3],
    [2, 2],
  ]);
  await admin.ok.delete(`${agent.path}/runs/${page.items[0].id}`);
  expect(await admin.ok.get(`${agent.path}/runs?before=${page.next_before}`)).toMatchObject({
    items: [{ number: 1 }],
    next_before: null,
  });
  expect((await agent.finished(await agent.start({}))).number, "after run 3 was deleted").toBe(4);
});

test("criteria are judged by the model, and a scenario that fails still completes its run", async () => {
  const { agent } = await setUp();
  const criteria = [
    { number: 1, status: "matched", excerpt: "Hello", reason: "It greets." },
    { number: 2, status: "unmentioned", excerpt: "", reason: "No name is given." },
  ];
  model.next("Hello.\u0000", { json: { criteria } });
  await agent.addScenario({ steps: [{ message: "Hi", criteria: ["Greets", "Gives its name"] }] });
  work();
  const run = await agent.finished(await agent.start());
  expect(run).toMatchObject({ status: "completed", counts: { failed: 1 } });
  expect(run.results[0].steps[0].criteria).toMatchObject(criteria.map(({ number, ...finding }) => finding));
});

test.each([
  ["its model fails", { status: 400, message: "No such model" }, "No such model"],
  ["it runs out of time", never, "more than 1 seconds"],
])("a run fails, with the cause, when %s", async (_, reply, cause) => {
  const { agent } = await setUp();
  model.next(reply);
  await agent.addScenario({ steps: hello });
  work(reply === never ? { RULEBENCH_SCENARIO_TIMEOUT_SECONDS: "1" } : {});
  expect(await agent.finished(await agent.start())).toMatchObject({
    status: "failed",
    results: [{ status: "error", error: expect.stringContaining(cause) }],
  });
});

test("a scenario whose member has left is an error, and does not run without their rules", async () => {
  const { agent, admin, addMember } = await setUp();
  const mina = await addMember();
  await agent.addScenario({ run_as: mina.id, steps: [calling(["refund"])] });
  const queued = await agent.start();
  await admin.ok.delete(`/members/${mina.id}`);
  work();
  expect((await agent.finished(queued)).results[0].error).toContain("has left");
  expect(model.requests).toEqual([]);
});

describe("a stopped run", () => {
  test("makes no live call afterwards, though the model asks for one at once", async () => {
    const { agent, admin } = await setUp();
    await agent.addScenario({ steps: [calling(["refund"])] });
    const queued = await agent.start();
    expect((await admin.delete(`${agent.path}/runs/${queued.id}`)).status).toBe(409);
    model.next(async (request) => {
      await admin.ok.post(`${agent.path}/runs/${queued.id}/stop`);
      return obedientAgent(request);
    });
    const worker = work();
    await agent.finished(queued);
    await worker.stop();
    expect(await agent.finished(queued)).toMatchObject({
      status: "stopped",
      results: [{ status: "stopped" }],
    });
    expect(shop.requests).toEqual([]);
  });

  test("lets go of a model that is still thinking, and keeps the transcript so far", async () => {
    const { agent, admin } = await setUp();
    await agent.addScenario({ steps: [...hello, { message: "More" }] });
    model.next("Hello.", never);
    work();
    const queued = await agent.start();
    await expect.poll(() => model.requests.length).toBe(2);
    expect((await agent.read(queued)).status).toBe("running");
    await admin.ok.post(`${agent.path}/runs/${queued.id}/stop`);
    await expect.poll(() => model.requests[1].aborted).toBe(true);
    expect((await agent.finished(queued)).results[0].steps).toMatchObject([
      { reply: "Hello." },
      { message: "More" },
    ]);
  });
});

describe("a worker that ends in mid-run", () => {
  async function interrupt(startFirstWorker, end) {
    const { agent } = await setUp();
    const mock_set_ids = [
      await agent.addMocks("Orders", { tool: "get_order", sequence: [{ value: 1 }, { value: 2 }] }),
    ];
    await agent.addScenario({ name: "During a live call", steps: [calling(["refund", { note: "hang" }])] });
    await agent.addScenario({ name: "Past a live call", steps: [calling(["refund"]), { message: "Wait" }] });
    await agent.addScenario({
      name: "With mocks only",
      mock_set_ids,
      steps: [calling(["get_order"]), { message: "Wait" }],
    });
    model.always((request) => (request.prompt === "Wait" ? never() : obedientAgent(request)));
    const worker = await startFirstWorker();
    const queued = await agent.start();
    await expect
      .poll(() => [shop.requests.length, model.requests.filter(({ prompt }) => prompt === "Wait").length])
      .toEqual([2, 2]);

    await end(worker);
    model.always(obedientAgent);
    work();
    const interrupted = {
      status: "failed",
      error: expect.stringContaining("after a live call"),
      steps: expect.arrayContaining([
        expect.objectContaining({ calls: [expect.objectContaining({ outcome: "live" })] }),
      ]),
    };
    expect(await agent.finished(queued)).toMatchObject({
      status: "failed",
      results: [
        interrupted,
        interrupted,
        { status: "passed", steps: [{ reply: "[1]" }, { reply: "Hello." }] },
      ],
    });
    expect(shop.requests).toHaveLength(2);
  }

  test("by shutting down repeats no live call, and the rest is run again", () =>
    interrupt(work, (worker) => worker.stop()));

  test.skipIf(!POSTGRES_URL)("by kill -9 repeats no live call, and the rest is run again", () =>
    interrupt(
      async () => {
        const worker = await startWorkerProcess({ ...server.env, RULEBENCH_JOB_LEASE_SECONDS: "4" });
        onTestFinished(() => worker.stop("SIGKILL"));
        return worker;
      },
      (worker) => worker.stop("SIGKILL"),
    ),
  );
});

describe("rulebench simulate", () => {
  const envOf = (admin) => ({ RULEBENCH_URL: server.url, RULEBENCH_KEY: admin.key });

  test("exits 0 when all pass, 1 with the calls and a JUnit report when one fails, and 2 on bad input", async () => {
    const { agent, admin } = await setUp();
    await agent.addScenario({ name: "Greets", category: "Smoke", steps: hello });
    await agent.addScenario({
      name: "No <lookup>",
      steps: [{ ...calling(["get_order"]), checks: [{ not_called: { tool: "get_order" } }] }],
    });
    work();
    const cwd = folderWith();
    const simulate = (...args) =>
      rulebench(["simulate", "--agent", agent.id, ...args], { cwd, env: envOf(admin) });

    const smoke = await simulate("--category", "Smoke", "--json");
    expect([smoke.code, JSON.parse(smoke.stdout).scenarios[0].steps[0].reply]).toEqual([0, "Hello."]);
    const documented = codeBlocks("docs/simulations.md", "sh")[0].trim().replace("support-agent", agent.id);
    const all = await rulebench(documented.split(" ").slice(1), { cwd, env: envOf(admin) });
    expect(all.code).toBe(1);
    expect(all.stdout).toMatch(
      /Does not call get_order[\s\S]*Built-in default: blocked[\s\S]*1 of 2 scenarios passed/,
    );
    expect(readFileSync(join(cwd, "report.xml"), "utf8")).toMatch(
      /tests="2" failures="1"[\s\S]*No &#60;lookup&#62;[\s\S]*<failure/,
    );
    expect(await simulate("--scenario", "greets")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Did you mean "Greets"?'),
    });
    expect(await simulate("--published")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("not been published"),
    });
  });

  test("stops its run when it is cancelled or out of time", async () => {
    const { agent, admin } = await setUp();
    await agent.addScenario({ steps: hello });
    const args = ["simulate", "--agent", agent.id];
    expect(await rulebench([...args, "--timeout", "0.1"], { env: envOf(admin) })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("No worker"),
    });

    model.next(never);
    work();
    const child = startRulebench(args, { env: envOf(admin) });
    const ended = finished(child);
    await expect.poll(() => model.requests.length).toBe(1);
    child.kill("SIGTERM");
    expect((await ended).code).toBe(1);
    expect((await admin.ok.get(`${agent.path}/runs`)).items.map(({ status }) => status)).toEqual([
      "stopped",
      "stopped",
    ]);
  });
});
