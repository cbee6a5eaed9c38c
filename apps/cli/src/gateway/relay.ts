import { setTimeout as sleep } from "node:timers/promises";
import { MEBIBYTE } from "../input/files.js";
import { dig, isObject, type JsonObject } from "../input/json-object.js";
import { splitLines, TOO_LONG } from "../input/lines.js";
import type { Decider } from "../real-calls/decider.js";
import { outputDrained, print } from "../terminal/output.js";
import { printable } from "../terminal/printable.js";
import { isStateless, metaField, type Send } from "./json-rpc.js";
import { log } from "./log.js";
import { canAsk, openQuestions } from "./questions.js";
import { MAX_CLIENT_MESSAGE_BYTES, screen } from "./screening.js";
import { watchServerName } from "./server-name.js";
import type { ServerProcess } from "./server-process.js";
import { trackToolCalls } from "./tool-calls.js";

const MAX_SERVER_MESSAGE_BYTES = 256 * MEBIBYTE;
/** A child of the server may hold its output open after it has gone, so silence this long counts as the end. */
const SILENCE_MS = 1000;

interface RelayOptions {
  readonly pack?: string;
  readonly ask: boolean;
}

/**
 * Carries messages between the client on our standard streams and the server, each as it was written.
 * Only tool calls are held back. Resolves when the server has gone, with what went wrong if anything did.
 */
export async function relay(
  server: ServerProcess,
  decider: Decider,
  options: RelayOptions,
): Promise<string | undefined> {
  const toClient: Send = (message) => print(JSON.stringify(message));
  const serverName = watchServerName((message) => void server.send(JSON.stringify(message)));
  const questions = openQuestions(toClient);
  let capabilities: unknown;
  let relayed = 0;

  const calls = trackToolCalls({
    async decide(request) {
      const pack = options.pack ?? (await serverName.get(request));
      return decider.decide({ tool: request.name, pack, source: "mcp", params: request.arguments });
    },
    canAsk: (request) =>
      options.ask &&
      canAsk(isStateless(request) ? metaField(request.params, "clientCapabilities") : capabilities),
    questions,
    toClient,
    forward: (text) => void server.send(text),
  });

  /** Takes note of a message from the client, and says whether it was meant for us alone. */
  function isForUs(message: JsonObject): boolean {
    const { method, params } = message;
    if (method === undefined) return questions.sawResponse(message);
    if (method === "notifications/cancelled") return calls.cancel(dig(params, "requestId"));
    if (method === "initialize") capabilities = dig(params, "capabilities");
    serverName.sawRequest(message);
    return false;
  }

  async function fromClient(): Promise<void> {
    for await (const line of splitLines(process.stdin, MAX_CLIENT_MESSAGE_BYTES)) {
      const screened = screen(line);
      if (screened.kind === "call") calls.receive(screened.request);
      else if (screened.kind === "rejected") {
        log(printable(screened.problem));
        if (screened.reply) toClient(screened.reply);
      } else if (screened.kind === "other" && screened.messages.map(isForUs).includes(false)) {
        await server.send(screened.text);
      }
    }
    await calls.clientLeft();
    server.stop();
  }

  async function fromServer(): Promise<void> {
    for await (const line of splitLines(server.output, MAX_SERVER_MESSAGE_BYTES)) {
      if (line === TOO_LONG) {
        log(
          `A message from the server was over ${MAX_SERVER_MESSAGE_BYTES / MEBIBYTE} MiB, and was dropped.`,
        );
        continue;
      }
      const text = line.toString();
      const response = responseIn(text);
      if (response && serverName.sawResponse(response)) continue;
      print(text);
      if (response) calls.sawResponse(response);
      relayed += 1;
      await outputDrained();
    }
  }

  const serverOutput = fromServer();
  const failure = await Promise.race([server.ended, fromClient().then(() => server.ended)]);
  for (let before = -1; before !== relayed; ) {
    before = relayed;
    await Promise.race([serverOutput, outputDrained().then(() => sleep(SILENCE_MS))]);
  }
  calls.serverLeft();
  return failure;
}

function responseIn(text: string): JsonObject | undefined {
  try {
    const message: unknown = JSON.parse(text);
    return isObject(message) && message.method === undefined ? message : undefined;
  } catch {
    return undefined;
  }
}
