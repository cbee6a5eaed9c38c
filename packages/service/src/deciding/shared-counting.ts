// Counted calls that arrive together share one transaction, as plain calls share one insert.
import type { Inbox, Stores, Transaction } from "@rulebench/policy-core";
import { isDatabaseUnavailable } from "../database/connection.js";
import { sharedMemory } from "../memory/index.js";
import { batchQueue, inTransaction, perService, type Service } from "../runtime/index.js";
import { newCallId } from "../tool-history/call-ids.js";
import type { HistoryRecorder } from "../tool-history/recording.js";

/** Each holds a lock or more, and PostgreSQL has room for a few thousand in all. */
const MOST_STEPS = 100;

interface Sharer {
  recorderFor(service: Service): HistoryRecorder;
  readonly hasInbox: boolean;
  /** A transaction of the step's own. */
  readonly alone: Transaction;
}

interface Step extends Sharer {
  work(stores: Stores): Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

// The inbox keeps calls apart by locks, and steps in one transaction would pass through each other's.
const notShared = (): Promise<never> => Promise.reject(new Error("An ask needs a transaction of its own."));
const NO_INBOX: Inbox = { hold: notShared, open: notShared, use: notShared };

/** A step that fails has written nothing, since all writing is done once every step has ended. */
async function runTogether(
  service: Service,
  workspaceId: string,
  steps: readonly Step[],
): Promise<PromiseSettledResult<unknown>[]> {
  const memory = sharedMemory(service, workspaceId);
  const writes: (() => Promise<unknown>)[] = [memory.flush];
  const results = await Promise.allSettled(
    steps.map(({ work, recorderFor, hasInbox }) => {
      const recorder = recorderFor(service);
      const call: HistoryRecorder["call"] = async (record, id = newCallId()) => {
        writes.push(() => recorder.call(record, id));
        return id;
      };
      return work({ memory, recorder: { ...recorder, call }, inbox: hasInbox ? NO_INBOX : undefined });
    }),
  );
  // None may still be running when the transaction ends.
  for (const written of await Promise.allSettled(writes.map((write) => write())))
    if (written.status === "rejected") throw written.reason;
  return results;
}

async function handle(service: Service, workspaceId: string, queue: Step[]): Promise<void> {
  const steps = queue.splice(0, MOST_STEPS);
  let results: PromiseSettledResult<unknown>[] = [];
  try {
    results = await inTransaction(service, (inside) => runTogether(inside, workspaceId, steps));
  } catch (error) {
    // The commit may have gone through, so nothing is run again.
    if (isDatabaseUnavailable(error)) {
      for (const { reject } of [...steps, ...queue.splice(0)]) reject(error);
      return;
    }
  }
  for (const [index, { work, alone, resolve }] of steps.entries()) {
    const result = results[index];
    resolve(result?.status === "fulfilled" ? result.value : alone(work));
  }
}

/** By workspace, so that none waits for another's locks. */
const queuesOf = perService(() => new Map<string, (step: Step) => void>());

/** Gives a step's result only once it is committed. */
export function sharedCounting({ root }: Service, workspaceId: string, sharer: Sharer): Transaction {
  return <Result>(work: (stores: Stores) => Promise<Result>) =>
    new Promise<Result>((resolve, reject) => {
      const queues = queuesOf(root);
      const enqueue =
        queues.get(workspaceId) ??
        batchQueue<Step>(
          (queue) => handle(root, workspaceId, queue),
          () => queues.delete(workspaceId),
        );
      queues.set(workspaceId, enqueue);
      enqueue({ work, resolve: resolve as Step["resolve"], reject, ...sharer });
    });
}
