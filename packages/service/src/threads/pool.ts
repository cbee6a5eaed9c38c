import { MessageChannel } from "node:worker_threads";
import type { Piscina } from "piscina";
import type { Feature } from "../feature.js";
import { ServiceError } from "../requests/index.js";
import { perService, type Service } from "../runtime/index.js";
import { perform, type Task, type TaskName } from "./tasks.js";
import type { Reply, Request } from "./thread.js";

/** Less input than this, in characters, is dealt with sooner than a thread would start. */
const SMALLEST_FOR_A_THREAD = 32 * 1024;

const threadsOf = perService((): { pool?: Promise<Piscina<Request, Reply>> } => ({}));

async function startPool(service: Service): Promise<Piscina<Request, Reply>> {
  const { Piscina } = await import("piscina");
  const pool = new Piscina<Request, Reply>({
    filename: new URL("./task-thread.js", import.meta.url).href,
    execArgv: [],
    minThreads: 0,
    // Replay jobs may hold two for long.
    maxThreads: 4,
    idleTimeout: 60_000,
  });
  return pool.on("error", (err) => service.log.error({ err }, "An idle thread failed"));
}

interface TaskOptions<Name extends TaskName> {
  /** About how many characters the task will read. */
  readonly size: number;
  /** Input that is too large to hold at once. A page is read only when the task asks for it. */
  readonly pages?: Parameters<Task<Name>>[1];
}

/** Runs heavy work away from the thread that decides. A `ServiceError` that it throws is thrown here. */
export async function runTask<Name extends TaskName>(
  service: Service,
  name: Name,
  input: Parameters<Task<Name>>[0],
  { size, pages }: TaskOptions<Name>,
): Promise<Awaited<ReturnType<Task<Name>>>> {
  const result =
    size < SMALLEST_FOR_A_THREAD ? perform(name, input, pages) : inThread(service, { name, input }, pages);
  return result as Awaited<ReturnType<Task<Name>>>;
}

async function inThread(
  service: Service,
  request: Omit<Request, "port">,
  pages?: AsyncIterable<unknown>,
): Promise<unknown> {
  const threads = threadsOf(service);
  threads.pool ??= startPool(service);
  const pool = await threads.pool;
  const { port1: here, port2: port } = new MessageChannel();
  const unread = pages?.[Symbol.asyncIterator]();
  const reading = new AbortController();
  here.on("message", async () => {
    try {
      here.postMessage((await unread?.next())?.value ?? null);
    } catch (error) {
      reading.abort(error);
    }
  });
  try {
    const reply = await pool.run({ ...request, port }, { transferList: [port], signal: reading.signal });
    if ("result" in reply) return reply.result;
    throw new ServiceError(reply.refusal.code, reply.refusal.message, reply.refusal.details);
  } catch (error) {
    throw reading.signal.aborted ? reading.signal.reason : error;
  } finally {
    here.close();
  }
}

export const threadsFeature: Feature = {
  close: async (service) => (await threadsOf(service).pool)?.destroy(),
};
