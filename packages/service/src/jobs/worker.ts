import { setTimeout as sleep } from "node:timers/promises";
import type PgBoss from "pg-boss";
import { metricsOf } from "../runtime/metrics.js";
import type { Service } from "../runtime/service.js";
import { type Claim, expireClaims, queuesWithWork, renewClaims } from "./claims.js";
import { enqueue, giveUpQueue, type Job, newJobsOf } from "./job.js";

const POLL_MS = 250;
const COMPLETION_MS = 100;
const UPKEEP_MS = 5 * 60_000;
/** How long a stopping worker lets jobs finish, and then how long it lets aborted ones wind up. */
const GRACE_MS = 3000;

export interface Worker {
  stop(): Promise<void>;
}

interface Queue {
  readonly name: string;
  readonly concurrency: number;
  readonly run: Job<never>["run"];
  /** Ids of jobs that have ended well, and are not yet marked so. */
  readonly finished: string[];
  running: number;
  fetching: boolean;
  wanted: boolean;
}

/** Runs jobs until stopped. A slot that comes free is filled at once; only an idle queue is polled. */
export function runJobs(service: Service, jobs: readonly Job<never>[]): Worker {
  const { boss, log } = service;
  const queues = new Map(jobs.flatMap((job) => queuesOf(service, job)).map((queue) => [queue.name, queue]));
  const claims = new Set<Claim>();
  const busy = new Set<Promise<void>>();
  const polling = new AbortController();
  const renewing = new AbortController();

  const warn = (error: unknown): void =>
    log.warn({ reason: (error as Error).message }, "The job queue failed");

  function track(work: Promise<void>): void {
    const settled: Promise<void> = work.catch(warn).finally(() => busy.delete(settled));
    busy.add(settled);
  }

  function wake(name: string): void {
    const queue = queues.get(name);
    if (!queue) return;
    queue.wanted = true;
    if (!queue.fetching) track(fill(queue));
  }

  async function fill(queue: Queue): Promise<void> {
    queue.fetching = true;
    try {
      while (queue.wanted && queue.running < queue.concurrency && !polling.signal.aborted) {
        queue.wanted = false;
        const batchSize = queue.concurrency - queue.running;
        for (const job of await boss.fetch<never>(queue.name, { batchSize, includeMetadata: true })) {
          track(perform(queue, job));
        }
      }
    } finally {
      queue.fetching = false;
    }
  }

  async function perform(queue: Queue, job: PgBoss.JobWithMetadata<never>): Promise<void> {
    const claim: Claim = { id: job.id, retryCount: job.retryCount, controller: new AbortController() };
    claims.add(claim);
    queue.running++;
    let failed = false;
    try {
      await queue.run(service, job.data, { attempt: job.retryCount + 1, signal: claim.controller.signal });
    } catch (error) {
      failed = true;
      log.error({ err: error, queue: queue.name, job_id: job.id }, "A job failed");
    }
    metricsOf(service).jobs.inc({ queue: queue.name, result: failed ? "failed" : "completed" });
    queue.running--;
    wake(queue.name);
    // A lost claim may be another worker's by now.
    if (claims.delete(claim)) await (failed ? boss.fail(queue.name, job.id) : complete(queue, job.id));
  }

  /** Jobs that end close together are marked in one statement, which costs about as much as marking one. */
  async function complete(queue: Queue, id: string): Promise<void> {
    if (queue.finished.push(id) > 1) return;
    await sleep(COMPLETION_MS);
    await boss.complete(queue.name, queue.finished.splice(0));
  }

  async function every(milliseconds: number, signal: AbortSignal, step: () => Promise<void>): Promise<void> {
    while (!signal.aborted) {
      await step().catch(warn);
      await sleep(milliseconds, undefined, { signal }).catch(() => {});
    }
  }

  newJobsOf(service).on("queued", wake);
  const loops = [
    every(POLL_MS, polling.signal, async () =>
      (await queuesWithWork(service, [...queues.keys()])).forEach(wake),
    ),
    every((service.settings.jobLeaseSeconds * 1000) / 5, renewing.signal, async () => {
      for (const lost of await renewClaims(service, [...claims])) {
        if (claims.delete(lost)) lost.controller.abort(new Error("The worker lost its claim on the job."));
      }
      await expireClaims(service);
    }),
    every(UPKEEP_MS, polling.signal, async () => {
      for (const job of jobs)
        if (job.everySeconds) await enqueue(service, job as unknown as Job<object>, [{}]);
      await boss.maintain();
    }),
  ];

  async function drain(): Promise<void> {
    const deadline = sleep(GRACE_MS, "late", { ref: false });
    while (busy.size > 0 && (await Promise.race([Promise.all(busy), deadline])) !== "late");
  }

  return {
    async stop() {
      newJobsOf(service).off("queued", wake);
      polling.abort();
      await drain();
      for (const { controller } of claims) controller.abort(new Error("The worker is stopping."));
      await drain();
      renewing.abort();
      await Promise.all(loops);
    },
  };
}

function queuesOf(service: Service, job: Job<never>): Queue[] {
  const idle = { running: 0, fetching: false, wanted: false };
  const concurrency = typeof job.concurrency === "number" ? job.concurrency : job.concurrency(service);
  return [
    { ...idle, finished: [], name: job.name, concurrency, run: job.run },
    ...(job.giveUp
      ? [{ ...idle, finished: [], name: giveUpQueue(job), concurrency: 4, run: job.giveUp }]
      : []),
  ];
}
