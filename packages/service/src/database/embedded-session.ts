import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Worker } from "node:worker_threads";
import { parserOf } from "./columns.js";
import { type Connection, type QueryResult, unavailable } from "./connection.js";

export type Request = { kind: "query"; text: string; values: readonly unknown[] } | { kind: "close" };

export type Reply =
  | { kind: "ready" }
  | ({ kind: "result"; fields: { name: string; dataTypeID: number }[] } & QueryResult)
  | { kind: "error"; error: Record<"message" | "code" | "table" | "constraint", string | undefined> }
  | { kind: "stopped"; reason: string };

/** One run of PGlite on a folder, from its start until it is closed or stops by itself. */
export interface Session {
  readonly query: Connection["query"];
  /** Resolves, with the reason, once the thread has gone. */
  readonly ended: Promise<Error>;
  close(): Promise<void>;
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** Compiling takes seconds, so it is done once for all sessions. */
async function compilePostgres(): Promise<WebAssembly.Module> {
  const entry = createRequire(import.meta.url).resolve("@electric-sql/pglite");
  return WebAssembly.compile(await readFile(join(dirname(entry), "pglite.wasm")));
}

/** PGlite never yields while it works, so it gets a thread of its own. */
export async function startSession(folder: string): Promise<Session> {
  compiled ??= compilePostgres();
  const thread = new Worker(new URL("./embedded-thread.js", import.meta.url), {
    workerData: { folder, program: await compiled },
    execArgv: [],
  });
  const waiting: ((reply: Reply | Error) => void)[] = [];
  let reason = "it was closed";
  let failure: Error | undefined;

  thread.on("message", (reply: Reply) => {
    if (reply.kind === "stopped") reason = reply.reason;
    else waiting.shift()?.(reply);
  });
  thread.on("error", (error) => {
    reason = error.message;
  });
  const ended = new Promise<Error>((resolve) => {
    thread.on("exit", () => {
      failure = unavailable(`The embedded database has stopped: ${reason}`);
      for (const answer of waiting.splice(0)) answer(failure);
      resolve(failure);
    });
  });

  async function nextReply(): Promise<Reply> {
    const reply = failure ?? (await new Promise<Reply | Error>((resolve) => waiting.push(resolve)));
    if (reply instanceof Error) throw reply;
    if (reply.kind === "error") throw Object.assign(new Error(reply.error.message), reply.error);
    return reply;
  }
  const send = (request: Request): void => thread.postMessage(request);

  await nextReply();
  return {
    ended,
    async query(text, values = []) {
      send({ kind: "query", text, values });
      const result = (await nextReply()) as Extract<Reply, { kind: "result" }>;
      // Of two columns with one name, a row holds the last.
      for (const [name, type] of new Map(result.fields.map(({ name, dataTypeID }) => [name, dataTypeID]))) {
        const parse = parserOf(type);
        for (const row of result.rows as Record<string, unknown>[]) {
          if (row[name] !== null) row[name] = parse(row[name] as string);
        }
      }
      return result;
    },
    async close() {
      send({ kind: "close" });
      await ended;
    },
  };
}
