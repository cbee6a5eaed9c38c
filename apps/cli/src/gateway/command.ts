import { createRelay } from "@rulebench/gateway";
import { createGate } from "@rulebench/policy-core";
import type { Command } from "commander";
import { checkKey, connectedDecider, fileDecider, type HostDecider } from "../deciding/deciders.js";
import { addRealCallOptions, type RealCallOptions } from "../deciding/options.js";
import { EXIT } from "../exit.js";
import { print } from "../terminal/output.js";
import { livePolicy } from "./live-policy.js";
import { log } from "./log.js";
import { startServer } from "./server-process.js";
import { relayLines } from "./stdio.js";

export function define(command: Command): void {
  command
    .description("Serve MCP on stdio in front of another server, and decide each tool call on its way there.")
    .usage("[options] -- <command> [args...]")
    .argument("<command>", "the program that runs the server")
    .argument("[args...]", "its arguments")
    .passThroughOptions();
  addRealCallOptions(command, "the tools' pack (default: the name that the server reports)").action(gateway);
}

async function gateway(program: string, args: readonly string[], options: RealCallOptions): Promise<void> {
  const { decider, user, redactedTargets } = await openDecider(options);
  const server = await startServer(program, args);
  const relay = createRelay({
    gate: createGate({ decider, approvalWaitMs: options.approvalWait }),
    caller: { user, agent: options.agent, pack: options.pack },
    ask: options.ask,
    redactedTargets,
    toClient: print,
    toServer: server.send,
    log,
  });
  const failure = await relayLines(relay, server);
  if (failure) log(failure);
  // The client may hold our input open for ever, so we end ourselves once our last message is out.
  process.stdout.write("", () => process.exit(failure ? EXIT.badInput : EXIT.ok));
}

async function openDecider(options: RealCallOptions): Promise<HostDecider> {
  if (options.policy !== undefined) return fileDecider(await livePolicy(options.policy, options), options);
  const decider = connectedDecider(options, log);
  await checkKey(options, log);
  return decider;
}
