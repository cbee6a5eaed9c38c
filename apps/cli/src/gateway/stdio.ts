import { setTimeout as sleep } from "node:timers/promises";
import type { Relay } from "@rulebench/gateway";
import { decodeText, MEBIBYTE } from "../input/files.js";
import { splitLines, TOO_LONG } from "../input/lines.js";
import { outputDrained } from "../terminal/output.js";
import { log } from "./log.js";
import type { Upstream } from "./upstream.js";

const MAX_CLIENT_MESSAGE_MIB = 64;
const MAX_SERVER_MESSAGE_MIB = 256;
/** A child of the server may hold its output open after it has gone, so silence this long counts as the end. */
const SILENCE_MS = 1000;

/** Feeds the relay our input and the server's output. Resolves when the server has gone, with what went wrong. */
export async function relayLines(relay: Relay, server: Upstream): Promise<string | undefined> {
  let relayed = 0;

  async function fromClient(): Promise<void> {
    for await (const line of splitLines(process.stdin, MAX_CLIENT_MESSAGE_MIB * MEBIBYTE)) {
      const text = line === TOO_LONG ? undefined : decodeText(line);
      if (text !== undefined) await relay.fromClient(text);
      else if (line === TOO_LONG) relay.unreadableFromClient(`it is over ${MAX_CLIENT_MESSAGE_MIB} MiB`);
      else relay.unreadableFromClient("it is not UTF-8");
    }
    await relay.clientLeft();
    server.stop();
  }

  async function fromServer(): Promise<void> {
    for await (const line of splitLines(server.output, MAX_SERVER_MESSAGE_MIB * MEBIBYTE)) {
      if (line !== TOO_LONG) relay.fromServer(line.toString());
      else log(`A message from the server was over ${MAX_SERVER_MESSAGE_MIB} MiB, and was dropped.`);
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
  await relay.serverLeft();
  return failure;
}
