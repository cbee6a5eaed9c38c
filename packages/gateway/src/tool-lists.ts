import {
  compileTargets,
  dig,
  isObject,
  type JsonObject,
  type Target,
  type ToolCall,
} from "@rulebench/policy-core";

export interface ListedTools {
  readonly tools: string[];
  /** Undefined while the server has not given its name. */
  readonly pack: string | undefined;
  /** The name that the client gives itself. */
  readonly host: string;
}

export interface ListOptions {
  /** The tools whose results may be redacted. If this rejects, any may be. */
  redactedTargets?(): Promise<Target[]>;
  /** Those of these tools that no rule could let the caller run. If this rejects, all are listed. */
  hiddenTools?(listed: ListedTools): Promise<string[]>;
}

export const isToolList = ({ result }: JsonObject): boolean => Array.isArray(dig(result, "tools"));

/**
 * A `tools/list` response without the tools that could never run, and without the `outputSchema` of each that redaction may
 * change, since `[redacted]` could fail it. While the pack is not known, any target's pack may be it.
 */
export async function listToShow(
  response: JsonObject,
  text: string,
  { pack, host, redactedTargets, hiddenTools }: ListOptions & Omit<ListedTools, "tools">,
): Promise<string> {
  const result = response.result as JsonObject & { tools: unknown[] };
  const names = result.tools.map((tool) => String(dig(tool, "name")));
  const hasSchemas = result.tools.some((tool) => dig(tool, "outputSchema") !== undefined);
  const [hidden, targets = []] = await Promise.all([
    hiddenTools?.({ tools: names, pack, host }).then(
      (some) => new Set(some),
      () => undefined,
    ),
    hasSchemas ? redactedTargets?.().catch((): Target[] => [{}]) : [],
  ]);
  const isRedacted = compileTargets(pack === undefined ? targets.map(({ tool }) => ({ tool })) : targets);
  const tools = result.tools.flatMap((tool, index) => {
    const name = names[index] as string;
    if (hidden?.has(name)) return [];
    if (!isObject(tool) || tool.outputSchema === undefined || targets.length === 0) return [tool];
    return [isRedacted({ tool: name, pack } as ToolCall) ? { ...tool, outputSchema: undefined } : tool];
  });
  if (result.tools.every((tool, index) => tool === tools[index])) return text;
  const cacheScope = result.cacheScope === undefined ? undefined : "private";
  return JSON.stringify({ ...response, result: { ...result, tools, cacheScope } });
}
