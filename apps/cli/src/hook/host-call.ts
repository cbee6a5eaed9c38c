import { type CallOrigin, type GivenCall, isObject, type JsonObject } from "@rulebench/policy-core";
import { foldersFrom } from "../deciding/folders.js";
import { InputError } from "../exit.js";
import type { Host } from "./hosts/host.js";
import { HOSTS, type HostName } from "./hosts/index.js";

/** What a host knows of a call. The flags or the key say who makes it. */
export type HostCall = Omit<GivenCall, "user" | "agent">;

type McpTool = Pick<HostCall, "pack" | "tool"> & Pick<CallOrigin, "guessed">;

/** Reads a name such as `mcp__SERVER__TOOL`, or gives undefined for one of the host's own tools. */
function mcpTool(host: Host, name: string, input: JsonObject): McpTool | undefined {
  const { server, tool } = host.mcpOrigin?.(input) ?? {};
  if (typeof server === "string" && typeof tool === "string") return { pack: server, tool };

  const separator = host.separators.find((candidate) => name.startsWith(`mcp${candidate}`));
  if (separator === undefined) return undefined;
  const rest = name.slice(`mcp${separator}`.length);
  // A host replaces the characters that it cannot use one for one, so the server's name keeps its length.
  if (typeof server === "string" && rest.startsWith(separator, server.length))
    return { pack: server, tool: rest.slice(server.length + separator.length) };
  const at = rest.indexOf(separator, 1);
  return at < 0
    ? undefined
    : { pack: rest.slice(0, at), tool: rest.slice(at + separator.length), guessed: true };
}

export const textOrNothing = (value: unknown): string | undefined =>
  (typeof value === "string" && value) || undefined;

/** The call in a host's input. `pack` is the pack of the host's own tools, and `policy` the policy's file. */
export function callIn(
  input: JsonObject,
  hostName: HostName,
  options: { readonly pack?: string; readonly policy?: string; readonly project?: string } = {},
): HostCall {
  const host = HOSTS[hostName];
  const { pack: ownPack = hostName, policy } = options;
  const project = options.project ?? (host.projectVariable && process.env[host.projectVariable]);
  const { tool_name: name, tool_input: params, cwd } = input;
  if (typeof name !== "string" || name === "") throw new InputError("The hook's input has no tool_name.");
  if (!isObject(params)) throw new InputError("The hook's tool_input must be an object.");
  if (cwd !== undefined && typeof cwd !== "string") throw new InputError("The hook's cwd must be a string.");

  const mcp = mcpTool(host, name, input);
  const origin: CallOrigin = {
    host: hostName,
    ...foldersFrom({ project, policy }),
    subagent: textOrNothing(input.agent_id) ? true : undefined,
    ...(mcp
      ? { tool_name: name, guessed: mcp.guessed }
      : { rewritten: host.rewrite?.({ tool: name, params, cwd }) }),
  };
  return {
    tool: mcp?.tool ?? name,
    pack: mcp?.pack ?? ownPack,
    source: "chat",
    params,
    cwd,
    session: textOrNothing(input.session_id),
    origin,
  };
}
