import type { Command } from "commander";
import { EXIT } from "../exit.js";
import type { Decider } from "../real-calls/decider.js";
import { fileDecider } from "../real-calls/file-decider.js";
import { addRealCallOptions, type RealCallOptions } from "../real-calls/options.js";
import { serviceDecider } from "../real-calls/service-decider.js";
import { livePolicy } from "./live-policy.js";
import { log } from "./log.js";
import { relay } from "./relay.js";
import { startServer } from "./server-process.js";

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
  const decider = await openDecider(options);
  const failure = await relay(await startServer(program, args), decider, options);
  if (failure) log(failure);
  await decider.close();
  // The client may hold our input open for ever, so we end ourselves once our last message is out.
  process.stdout.write("", () => process.exit(failure ? EXIT.badInput : EXIT.ok));
}

async function openDecider(options: RealCallOptions): Promise<Decider> {
  if (options.policy !== undefined) return fileDecider(await livePolicy(options.policy, options), options);
  const decider = serviceDecider(options, log);
  await decider.checkKey();
  return decider;
}
