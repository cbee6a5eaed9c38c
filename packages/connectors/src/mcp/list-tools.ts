import type { Client } from "@modelcontextprotocol/client";
import { isObject } from "@rulebench/policy-core";
import { z } from "zod";
import { assertBounded, objectAt } from "../documents/json.js";
import { ConnectorError, type Outbound } from "../outbound/index.js";
import { connect, type McpServer } from "./connect.js";
import { MAX_TOOL_CHARACTERS, MAX_TOOLS, readToolDefinitions, type ToolDefinition } from "./tool-list.js";

const MAX_PAGES = 1000;

export const ANY_RESULT = z.looseObject({});

export interface McpTool extends ToolDefinition {
  readonly title?: string;
  readonly output_schema?: Record<string, unknown>;
}

export function readMcpTools(entries: readonly unknown[]): McpTool[] {
  return readToolDefinitions(entries).map((tool, index) => {
    const { title, outputSchema } = objectAt(entries[index]);
    const more = {
      ...(typeof title === "string" && { title }),
      ...(isObject(outputSchema) && { output_schema: outputSchema }),
    };
    assertBounded(more, `The tool ${tool.name}`, MAX_TOOL_CHARACTERS);
    return { ...tool, ...more };
  });
}

export async function readPages(client: Client, signal?: AbortSignal): Promise<unknown[]> {
  let entries: unknown[] = [];
  const cursors = new Set<string>();
  let cursor: string | undefined;
  while (entries.length <= MAX_TOOLS) {
    // The SDK's listTools would compile each output schema, and fail the whole list over one that it cannot.
    const page = await client.request({ method: "tools/list", params: { cursor } }, ANY_RESULT, { signal });
    if (!Array.isArray(page.tools)) throw new ConnectorError("The MCP server's answer has no list of tools.");
    entries = entries.concat(page.tools);
    // An empty string is a cursor like any other.
    if (typeof page.nextCursor !== "string") break;
    cursor = page.nextCursor;
    if (cursors.has(cursor)) {
      throw new ConnectorError(
        "The MCP server repeated a page cursor, so its list of tools would never end.",
      );
    }
    if (cursors.add(cursor).size >= MAX_PAGES) {
      throw new ConnectorError(
        `The MCP server's list has more than ${MAX_PAGES.toLocaleString("en")} pages.`,
      );
    }
  }
  return entries;
}

/** Every tool of a server, read over a connection that is closed afterwards. */
export async function listMcpTools(
  server: McpServer,
  outbound: Outbound,
  signal?: AbortSignal,
): Promise<McpTool[]> {
  const connection = connect(server, outbound, signal);
  try {
    return readMcpTools(await readPages(await connection.ready, signal));
  } catch (error) {
    throw connection.explain(error);
  } finally {
    await connection.close();
  }
}
