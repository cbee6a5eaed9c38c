import type { JsonObject } from "../input/json-object.js";
import type { Host } from "./hosts.js";

export interface PackAndTool {
  readonly pack: string;
  readonly tool: string;
}

/** Hosts replace what a model's function names cannot hold. */
const asInToolName = (server: string): string => server.replace(/[^\w-]/g, "_");

/**
 * Reads a name such as `mcp__SERVER__TOOL`, or gives undefined for one of the host's own tools.
 * Either part may hold the separator, so known names are tried before the first separator is taken.
 */
export async function mcpTool(
  host: Host,
  name: string,
  input: JsonObject,
  packNames: () => Promise<readonly string[]>,
): Promise<PackAndTool | undefined> {
  const { server, tool } = host.mcpOrigin(input);
  if (typeof server === "string" && typeof tool === "string") return { pack: server, tool };

  const separator = host.separators.find((candidate) => name.startsWith(`mcp${candidate}`));
  if (separator === undefined) return undefined;
  const rest = name.slice(`mcp${separator}`.length);

  const longestFirst = (await packNames())
    .filter((pack) => !pack.includes("*"))
    .sort((a, b) => b.length - a.length);
  const servers = typeof server === "string" ? [server] : [];
  for (const known of [...servers, ...longestFirst, rest.split(separator)[0] as string]) {
    const written = [known, asInToolName(known)].find((form) => rest.startsWith(form + separator));
    if (!written) continue;
    const pack = longestFirst.includes(written)
      ? written
      : longestFirst.find((named) => asInToolName(named) === written);
    return { pack: pack ?? written, tool: rest.slice(written.length + separator.length) };
  }
  return undefined;
}
