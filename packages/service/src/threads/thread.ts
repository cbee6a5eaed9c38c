import { on } from "node:events";
import type { MessagePort } from "node:worker_threads";
import { ServiceError } from "../requests/errors.js";
import { perform, type TaskName } from "./tasks.js";

export interface Request {
  readonly name: TaskName;
  readonly input: unknown;
  /** Answers each message with the next page, or with null after the last. */
  readonly port: MessagePort;
}

/** An error loses its class and fields on its way out of a thread, so a refusal leaves as data. */
export type Reply = { result: unknown } | { refusal: Pick<ServiceError, "code" | "message" | "details"> };

async function* pagesFrom(port: MessagePort): AsyncGenerator<unknown> {
  port.postMessage("next");
  for await (const [page] of on(port, "message")) {
    if (page === null) return;
    yield page;
    port.postMessage("next");
  }
}

export default async function answer({ name, input, port }: Request): Promise<Reply> {
  try {
    return { result: await perform(name, input, pagesFrom(port)) };
  } catch (error) {
    if (!(error instanceof ServiceError)) throw error;
    return { refusal: { code: error.code, message: error.message, details: error.details } };
  }
}
