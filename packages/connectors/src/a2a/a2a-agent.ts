import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type AgentCard,
  type Message,
  type Part,
  SendMessageRequest,
  type Task,
  TaskState,
} from "@a2a-js/sdk";
import {
  ClientFactory,
  DefaultAgentCardResolver,
  JsonRpcTransportFactory,
  RestTransportFactory,
} from "@a2a-js/sdk/client";
import { holdsLongInteger } from "@rulebench/policy-core";
import { ConnectorError, type Outbound } from "../outbound/index.js";

interface A2aConnection {
  /** The agent's base URL, or that of its card. */
  readonly url: string;
  readonly secret?: string;
}

const POLL_MS = 500;

const INPUT_SCHEMA = {
  type: "object",
  properties: {
    message: { type: "string", description: "What to ask the agent, with all that it needs to know." },
  },
  required: ["message"],
};

function sdkOptions(
  connection: A2aConnection,
  outbound: Outbound,
  signal: AbortSignal | undefined,
): { fetchImpl: typeof fetch; legacyCompat: { enabled: true } } {
  const credentials = outbound.credentials(connection);
  const fetchImpl: typeof fetch = (url, init) => {
    const headers = new Headers(init?.headers);
    // The card says where to send messages. The secret is only for the origin that the admin named.
    if (new URL(String(url)).origin === new URL(connection.url).origin) {
      for (const [name, value] of Object.entries(credentials)) headers.set(name, value);
    }
    return outbound.fetch(url, { ...init, headers, signal });
  };
  return { fetchImpl, legacyCompat: { enabled: true } };
}

async function readCard(url: string, options: ReturnType<typeof sdkOptions>): Promise<AgentCard> {
  const base = new URL(url);
  const path = base.pathname.endsWith(".json")
    ? url
    : `${base.pathname.replace(/\/$/, "")}/.well-known/agent-card.json`;
  const card = await new DefaultAgentCardResolver(options).resolve(url, path);
  if (typeof card?.name !== "string" || !Array.isArray(card.supportedInterfaces)) {
    throw new ConnectorError(`${new URL(path, url)} is not an A2A agent card.`);
  }
  return card;
}

/** An A2A agent as one tool, described from its card. */
export async function describeA2aAgent(
  connection: A2aConnection,
  outbound: Outbound,
  signal?: AbortSignal,
): Promise<{ name: string; description: string; input_schema: Record<string, unknown> }> {
  const card = await readCard(connection.url, sdkOptions(connection, outbound, signal));
  const skills = (card.skills ?? []).map(({ name, description }) => `- ${name}: ${description}`);
  return {
    name: card.name,
    description: [card.description, ...skills].join("\n"),
    input_schema: INPUT_SCHEMA,
  };
}

function textOfPart({ content, filename }: Part): string {
  if (content?.$case === "text" || content?.$case === "url") return content.value;
  if (content?.$case !== "data") return `[file ${filename}]`;
  if (!holdsLongInteger(content.value)) return JSON.stringify(content.value);
  throw new ConnectorError("The A2A agent's answer has a whole number too long to pass on exactly.");
}

const textOf = (parts: readonly Part[]): string => parts.map(textOfPart).join("\n");

const isUnderWay = ({ status }: Task): boolean =>
  status?.state === TaskState.TASK_STATE_SUBMITTED || status?.state === TaskState.TASK_STATE_WORKING;

function answerOf({ status, artifacts }: Task): string {
  const text = textOf([...artifacts.flatMap(({ parts }) => parts), ...(status?.message?.parts ?? [])]);
  const state = status?.state ?? TaskState.TASK_STATE_UNSPECIFIED;
  // A question back is an answer too: the calling agent replies with its next message.
  if (state === TaskState.TASK_STATE_COMPLETED || state === TaskState.TASK_STATE_INPUT_REQUIRED) return text;
  throw new ConnectorError(`The A2A agent's task ended as ${TaskState[state]}. ${text}`.trim());
}

/** Sends a message, and waits for the task that it may start to end or to ask something. */
async function send(
  connection: A2aConnection,
  message: object,
  outbound: Outbound,
  signal: AbortSignal,
): Promise<Message | Task> {
  const options = sdkOptions(connection, outbound, signal);
  const client = await new ClientFactory({
    transports: [new JsonRpcTransportFactory(options), new RestTransportFactory(options)],
    cardResolver: new DefaultAgentCardResolver(options),
  }).createFromAgentCard(await readCard(connection.url, options));

  let reply = await client.sendMessage(SendMessageRequest.fromJSON({ message }));
  while (!("messageId" in reply) && isUnderWay(reply)) {
    await sleep(POLL_MS, undefined, { signal });
    reply = await client.getTask({ tenant: "", id: reply.id });
  }
  return reply;
}

/** Sends `params.message`, and resolves to the agent's answer as text. */
export type A2aConversation = (params: Record<string, unknown>, signal: AbortSignal) => Promise<string>;

/** Its messages share one context, and the message after a question from the agent goes to the task that asked. */
export function startA2aConversation(connection: A2aConnection, outbound: Outbound): A2aConversation {
  let contextId: string | undefined;
  let askingTaskId: string | undefined;

  return async ({ message: text }, signal) => {
    if (typeof text !== "string") throw new ConnectorError("The parameter message must be a string.");
    const message = {
      messageId: randomUUID(),
      role: "ROLE_USER",
      parts: [{ text }],
      contextId,
      taskId: askingTaskId,
    };
    askingTaskId = undefined;
    const reply = await send(connection, message, outbound, signal);
    // With calls under way side by side, the context must stay that of the task that is waiting.
    if (!askingTaskId) contextId = reply.contextId || contextId;
    if ("messageId" in reply) return textOf(reply.parts);
    if (reply.status?.state === TaskState.TASK_STATE_INPUT_REQUIRED) {
      askingTaskId = reply.id;
      contextId = reply.contextId;
    }
    return answerOf(reply);
  };
}

/** A conversation of one message. */
export function callA2aAgent(
  connection: A2aConnection,
  params: Record<string, unknown>,
  outbound: Outbound,
  signal: AbortSignal,
): Promise<string> {
  return startA2aConversation(connection, outbound)(params, signal);
}
