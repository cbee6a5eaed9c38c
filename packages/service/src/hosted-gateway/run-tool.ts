import { ConnectorError, type McpTool } from "@rulebench/connectors";
import type { AskedCall, HostedCall, Ran } from "@rulebench/gateway";
import { messageOf } from "@rulebench/policy-core";
import { exactAnswer, mcpServerOf, sendCall } from "../catalog/call-tool.js";
import { reach } from "../catalog/reach.js";
import { mcpSessionsOf } from "../catalog/sources.js";
import type { Caller } from "../requests/index.js";
import { outboundOf, type Service } from "../runtime/index.js";
import { pluginRecordSaver } from "../simulations/plugin-records.js";
import type { ServedTool } from "./served-tools.js";
import { holdBackChanges, isAsStored } from "./upstream-changes.js";

const TIMEOUT_MS = 300_000;

export const heldBack = (name: string): string =>
  `${name} has changed, and is held back until an admin accepts the change in Rulebench's catalog.`;

/** Calls a served tool with the server's credentials, and gives its answer as an MCP result. */
export async function runServedTool(
  service: Service,
  { workspace_id, id }: Caller,
  { pack, tool, params, traceparent }: ServedTool & AskedCall,
  { signal: stop, onProgress }: Parameters<HostedCall["run"]>[0],
): Promise<Ran> {
  const { hideSecrets } = outboundOf(service);
  let status: "not_run" | "failed" = "not_run";

  async function beforeSending(tools: readonly McpTool[]): Promise<void> {
    // This comes a second time only if the server had forgotten the session, and so ran nothing.
    status = "not_run";
    const listed = tools.find(({ name }) => name === tool.name);
    if (!listed) throw new ConnectorError(`The server of ${pack.name} no longer has the tool ${tool.name}.`);
    if (!isAsStored(tool, hideSecrets(listed))) {
      await holdBackChanges(service, workspace_id, pack, hideSecrets(tools));
      throw new ConnectorError(heldBack(tool.name));
    }
    status = "failed";
  }

  async function send(signal: AbortSignal): Promise<Record<string, unknown>> {
    const server = await mcpServerOf(service, workspace_id, pack.connection);
    if (server) {
      // Each member has a session of their own, so that none sees what a server remembers of another.
      return mcpSessionsOf(service).relay({
        owner: `${pack.id} ${id}`,
        server,
        tool: tool.name,
        params,
        traceparent,
        signal,
        beforeSending,
        onProgress: onProgress && ((progress) => onProgress(hideSecrets(progress))),
      });
    }
    status = "failed";
    const saveRecord = pluginRecordSaver(service, { workspace_id, pack_name: pack.name });
    const answer = await sendCall(
      service,
      pack,
      tool,
      { workspace_id, params, traceparent, saveRecord },
      signal,
    );
    return {
      content: [{ type: "text", text: typeof answer === "string" ? answer : JSON.stringify(answer ?? null) }],
    };
  }

  try {
    const bounds = { subject: tool.name, timeoutMs: TIMEOUT_MS, signal: stop };
    return {
      result: await reach(service, bounds, async (signal) => exactAnswer(tool.name, await send(signal))),
    };
  } catch (error) {
    return { status, error: messageOf(error) };
  }
}
