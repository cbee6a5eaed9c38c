import { EventEmitter } from "node:events";
import { CompiledQuery } from "kysely";
import { perService, type Service } from "../runtime/service.js";

export interface JobAttempt {
  /** 1 on the first try. A higher number means that an earlier try failed or its worker died. */
  readonly attempt: number;
  /** Aborts when the worker is stopping or has lost its claim. Throw then, and the job is tried again. */
  readonly signal: AbortSignal;
}

/** Work for the worker. A job runs at least once, so what it writes must be safe to write twice. */
export interface Job<Data extends object> {
  /** The queue's name: letters, digits and hyphens. */
  readonly name: string;
  /** How many one worker runs at a time. */
  readonly concurrency: number | ((service: Service) => number);
  /** Tries after the first. The default is 3. */
  readonly retries?: number;
  /** Queues the job by itself, with no data, once in each such period (of at most 12 hours). */
  readonly everySeconds?: number;
  run(service: Service, data: Data, attempt: JobAttempt): Promise<void>;
  /** Called when the last try has failed, so that whatever waits for the job can end. */
  giveUp?(service: Service, data: Data): Promise<void>;
}

/** Lets a worker in this process start on new jobs without waiting for its next poll. */
export const newJobsOf = perService(() => new EventEmitter<{ queued: [name: string] }>());

export const giveUpQueue = (job: { readonly name: string }): string => `${job.name}-given-up`;

/** Queues one job per item, in the open transaction if there is one. Keep the data to ids. */
export async function enqueue<Data extends object>(
  service: Service,
  job: Partial<Job<Data>> & { readonly name: string },
  items: readonly Data[],
  { afterSeconds }: { afterSeconds?: number } = {},
): Promise<void> {
  if (items.length === 0) return;
  await service.boss.insert(
    items.map((data) => ({
      name: job.name,
      data,
      startAfter: afterSeconds ? new Date(Date.now() + afterSeconds * 1000) : undefined,
      retryLimit: job.retries ?? 3,
      retryDelay: 1,
      retryBackoff: true,
      singletonSeconds: job.everySeconds,
      deadLetter: job.giveUp && giveUpQueue(job),
    })),
    { db: { executeSql: (text, values) => service.db.executeQuery(CompiledQuery.raw(text, values)) } },
  );
  service.afterCommit(() => newJobsOf(service).emit("queued", job.name));
}
