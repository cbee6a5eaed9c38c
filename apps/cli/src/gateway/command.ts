import { createRelay, type ListOptions } from "@rulebench/gateway";
import { createGate } from "@rulebench/policy-core";
import type { Command } from "commander";
import { checkKey, connectedDecider, fileDecider, type HostDecider } from "../deciding/deciders.js";
import { addRealCallOptions, type RealCallOptions } from "../deciding/options.js";
import { EXIT, InputError } from "../exit.js";
import { print } from "../terminal/output.js";
import { hiddenByFile, hiddenByService } from "./hidden-tools.js";
import { httpUpstream } from "./http-upstream.js";
import { livePolicy } from "./live-policy.js";
import { log } from "./log.js";
import { startServer } from "./server-process.js";
import { relayLines } from "./stdio.js";

export function define(command: Command): void {
  command
    .description("Serve MCP on stdio in front of another server, and decide each tool call on its way there.")
    .usage("[options] (--upstream <url> | -- <command> [args...])")
    .argument("[command]", "the program that runs the server")
    .argument("[args...]", "its arguments")
    .option("--upstream <url>", "a server on streamable HTTP, in place of a command")
    .option(
      "--header <header>",
      // biome-ignore lint/suspicious/noTemplateCurlyInString: the gateway fills it in
      'sent to --upstream, such as "Authorization: Bearer ${TOKEN}" (repeatable)',
      (line: string, earlier: string[] = []) => [...earlier, line],
    )
    .passThroughOptions();
  addRealCallOptions(command, "the tools' pack (default: the name that the server reports)").action(gateway);
}

interface GatewayOptions extends RealCallOptions {
  readonly upstream?: string;
  readonly header?: string[];
}

async function gateway(
  program: string | undefined,
  args: readonly string[],
  options: GatewayOptions,
): Promise<void> {
  const { upstream, header = [] } = options;
  if ((program === undefined) === (upstream === undefined))
    throw new InputError("Name the server in one way: its command after --, or its address with --upstream.");
  if (program !== undefined && header.length > 0) throw new InputError("--header needs --upstream.");
  const { decider, user, redactedTargets, hiddenTools } = await openDecider(options);
  const server =
    program === undefined ? httpUpstream(upstream as string, header) : await startServer(program, args);
  const relay = createRelay({
    gate: createGate({ decider, approvalWaitMs: options.approvalWait }),
    caller: { user, agent: options.agent, pack: options.pack },
    ask: options.ask,
    redactedTargets,
    hiddenTools,
    toClient: print,
    toServer: server.send,
    log,
  });
  const failure = await relayLines(relay, server);
  if (failure) log(failure);
  // The client may hold our input open for ever, so we end ourselves once our last message is out.
  process.stdout.write("", () => process.exit(failure ? EXIT.badInput : EXIT.ok));
}

async function openDecider(options: RealCallOptions): Promise<HostDecider & ListOptions> {
  if (options.policy !== undefined) {
    const current = await livePolicy(options.policy, options);
    return { ...fileDecider(current, options), hiddenTools: hiddenByFile(current, options) };
  }
  const decider = connectedDecider(options, log);
  await checkKey(options, log);
  return { ...decider, hiddenTools: hiddenByService(decider.user, options) };
}
