import type { Client } from "../client.js";
import { ApiError, unwrap } from "../errors.js";
import type { RequestBody } from "../operations.js";
import { oneAtATime, REQUEST_TIMEOUT_MS } from "./repeat.js";

export type Report = Required<RequestBody<"post", "/api/v1/tool-calls/batch">>;

const BATCH_ENTRIES = 1000;
const BATCH_CHARACTERS = 2 * 1024 * 1024;
const SEND_AFTER_MS = 200;
const MAX_WAITING_CHARACTERS = 64 * 1024 * 1024;

interface Entry {
  readonly list: keyof Report;
  /** Written at once, as the caller may change the call's params afterwards. */
  readonly text: string;
}

export interface Reporter {
  /** Throws if the entry is not JSON, or if too much is waiting already. */
  add<List extends keyof Report>(list: List, entry: Report[List][number]): void;
  flush(): Promise<void>;
}

/** Holds history until the service has acknowledged it, and sends it in order. */
export function createReporter(client: Client, onError: (error: Error) => void): Reporter {
  const waiting: Entry[] = [];
  let waitingCharacters = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function send(entries: readonly Entry[]): Promise<void> {
    const textOf = (list: keyof Report): string =>
      entries.flatMap((entry) => (entry.list === list ? entry.text : [])).join(",");
    try {
      await unwrap(
        client.POST("/api/v1/tool-calls/batch", {
          body: { calls: [], outcomes: [] },
          bodySerializer: () =>
            `{"calls":[${textOf("calls")}],"answers":[${textOf("answers")}],"outcomes":[${textOf("outcomes")}]}`,
          signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
        }),
      );
    } catch (error) {
      if (!(error instanceof ApiError && (error.status === 413 || error.status === 422))) throw error;
      // An entry that will never be taken must not hold up the rest.
      if (entries.length === 1)
        return onError(new Error(`Tool History refused an entry: ${error.message}`, { cause: error }));
      const half = entries.length >> 1;
      await send(entries.slice(0, half));
      await send(entries.slice(half));
    }
  }

  const sendWaiting = oneAtATime(async () => {
    while (waiting.length > 0) {
      const batch: Entry[] = [];
      let characters = 0;
      for (const entry of waiting.slice(0, BATCH_ENTRIES)) {
        if (characters >= BATCH_CHARACTERS) break;
        batch.push(entry);
        characters += entry.text.length;
      }
      await send(batch);
      waiting.splice(0, batch.length);
      waitingCharacters -= characters;
    }
  });

  async function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    while (waiting.length > 0) await sendWaiting();
  }

  return {
    flush,
    add(list, entry) {
      if (waitingCharacters > MAX_WAITING_CHARACTERS)
        throw new Error("too much history is waiting to be sent");
      const text = JSON.stringify(entry);
      waiting.push({ list, text });
      waitingCharacters += text.length;
      // This timer keeps the process alive, so a script that simply ends still sends its history.
      timer ??= setTimeout(() => void flush().catch(onError), SEND_AFTER_MS);
    },
  };
}
