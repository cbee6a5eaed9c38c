import { once } from "node:events";
import { enqueue, inTransaction, startWorker } from "@rulebench/service";
import { expect, onTestFinished, test } from "vitest";
import { useServer } from "../../../../test/support/server.js";

const server = useServer({ env: { RULEBENCH_JOB_LEASE_SECONDS: "2" } });

async function work(job) {
  await server.service.boss.createQueue(job.name);
  await server.service.boss.createQueue(`${job.name}-given-up`);
  const worker = startWorker(server.service, [job]);
  onTestFinished(worker.stop);
  return worker;
}

test("a job is queued with its transaction, or not at all", async () => {
  const ran = [];
  const job = { name: "atomic", concurrency: 1, run: async (_service, { n }) => void ran.push(n) };
  await work(job);

  const undone = inTransaction(server.service, async (service) => {
    await enqueue(service, job, [{ n: "rolled back" }]);
    throw new Error("Undo");
  });
  await expect(undone).rejects.toThrow("Undo");
  await inTransaction(server.service, (service) => enqueue(service, job, [{ n: "committed" }]));

  await expect.poll(() => ran).toEqual(["committed"]);
});

test("a free slot is filled while slower jobs still run, and never past the limit", async () => {
  const gates = [];
  const job = { name: "slots", concurrency: 3, run: () => new Promise((resolve) => gates.push(resolve)) };
  await work(job);
  await enqueue(server.service, job, [{}, {}, {}, {}, {}]);
  await expect.poll(() => gates.length).toBe(3);

  gates[1]();
  await expect.poll(() => gates.length).toBe(4);

  for (const open of gates) open();
  await expect.poll(() => gates.length).toBe(5);
  gates[4]();
});

test("a job that keeps failing is tried again, then given up", async () => {
  const seen = [];
  const job = {
    name: "failing",
    concurrency: 1,
    retries: 1,
    async run(_service, _data, { attempt }) {
      seen.push(attempt);
      throw new Error("No");
    },
    giveUp: async (_service, { id }) => void seen.push(`gave up ${id}`),
  };
  await work(job);
  await enqueue(server.service, job, [{ id: 7 }]);

  await expect.poll(() => seen).toEqual([1, 2, "gave up 7"]);
});

test("a job that a dead worker held is run by another, and one that a live worker holds is not", async () => {
  const seen = [];
  const { promise: held, resolve: release } = withResolvers();
  const job = {
    name: "leases",
    concurrency: 5,
    async run(_service, { id }, { attempt }) {
      seen.push(`${id} ${attempt}`);
      if (id === "live") await held;
    },
  };
  await work(job);
  await enqueue(server.service, job, [{ id: "live" }]);
  await expect.poll(() => seen).toEqual(["live 1"]);

  // Taken later than the live one, by a worker that never reports again.
  await inTransaction(server.service, async (service) => {
    await enqueue(service, job, [{ id: "dead" }]);
    await service.db
      .withSchema("rulebench_jobs")
      .updateTable("job")
      .set({ state: "active", started_on: new Date() })
      .where("name", "=", job.name)
      .execute();
  });

  await expect.poll(() => seen).toEqual(["live 1", "dead 2"]);
  release();
});

test("a stopping worker aborts what does not finish, and the next worker runs it", async () => {
  const attempts = [];
  const job = {
    name: "stopping",
    concurrency: 1,
    async run(_service, _data, { attempt, signal }) {
      attempts.push(attempt);
      if (attempt === 1) await once(signal, "abort").then(() => signal.throwIfAborted());
    },
  };
  const first = await work(job);
  await enqueue(server.service, job, [{}]);
  await expect.poll(() => attempts).toEqual([1]);

  await first.stop();
  await work(job);

  await expect.poll(() => attempts).toEqual([1, 2]);
});

function withResolvers() {
  const made = {};
  made.promise = new Promise((resolve) => Object.assign(made, { resolve }));
  return made;
}
