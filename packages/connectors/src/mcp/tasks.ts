import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import {
  type CallToolRequest,
  type CallToolResult,
  CallToolResultSchema,
  CreateTaskResultSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { objectAt } from "../documents/json.js";
import { ConnectorError, describeFailure } from "../outbound/index.js";
import { readPages } from "./list-tools.js";

const AFTERWARDS_MS = 5000;

/** The tools that the server runs only as tasks. A server that offers no tasks is not asked. */
export async function listTaskTools(client: Client, signal: AbortSignal): Promise<Set<unknown>> {
  if (!client.getServerCapabilities()?.tasks?.requests?.tools?.call) return new Set();
  const tools = (await readPages(client, signal)).map(objectAt);
  return new Set(
    tools.filter(({ execution }) => objectAt(execution).taskSupport === "required").map(({ name }) => name),
  );
}

/** Starts a task and waits for its result. A task that the caller gives up on is cancelled. */
export async function callAsTask(
  client: Client,
  request: CallToolRequest,
  options: { signal: AbortSignal; timeout: number },
): Promise<CallToolResult> {
  const { tasks } = client.experimental;
  const { task } = await client.request(request, CreateTaskResultSchema, { ...options, task: {} });
  try {
    // The server holds this request until the task has ended.
    return await tasks.getTaskResult(task.taskId, CallToolResultSchema, options);
  } catch (error) {
    const afterwards = { timeout: AFTERWARDS_MS };
    if (options.signal.aborted) {
      tasks.cancelTask(task.taskId, afterwards).catch(() => {});
      throw error;
    }
    const ended = await tasks.getTask(task.taskId, afterwards).catch(() => undefined);
    const reason = ended?.status !== "working" && ended?.statusMessage;
    // The cause is left off: the tool has run, so this must not pass for a failure that is safe to retry.
    throw new ConnectorError(`The tool's task gave no result. ${reason || describeFailure(error)}`);
  }
}
