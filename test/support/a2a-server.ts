import { randomUUID } from "node:crypto";
import { AgentCard, Message, Task } from "@a2a-js/sdk";
import {
  AgentEvent,
  DefaultRequestHandler,
  InMemoryTaskStore,
  JsonRpcTransportHandler,
  ServerCallContext,
} from "@a2a-js/sdk/server";
import { startLoopbackServer } from "./loopback-server.js";

/**
 * An A2A agent on the official server SDK. `answer(text)` gives a string for a plain reply, or
 * `{ state, text }` for a task. `endpoint` makes its card send messages elsewhere.
 */
export async function startA2aServer({ answer = (said) => `You said: ${said}`, endpoint = undefined } = {}) {
  const messages = [];
  const ids = [];
  const server = await startLoopbackServer(({ method }, _response, body) =>
    method === "GET"
      ? AgentCard.toJSON(card)
      : rpc.handle(body, new ServerCallContext({ requestedVersion: "1.0" })),
  );

  const card = AgentCard.fromJSON({
    name: "Courier",
    description: "Knows where parcels are.",
    version: "1.0.0",
    capabilities: {},
    supportedInterfaces: [
      { url: endpoint ?? `${server.url}/rpc`, protocolBinding: "JSONRPC", protocolVersion: "1.0" },
    ],
    skills: [{ id: "track", name: "Track", description: "Finds a parcel." }],
  });
  const execute = async ({ userMessage, taskId, contextId }, bus) => {
    const said = userMessage.parts[0].content.value;
    messages.push(said);
    ids.push({ taskId, contextId });
    const reply = await answer(said);
    const artifacts = [{ artifactId: "answer", parts: [{ text: reply.text }] }];
    bus.publish(
      typeof reply === "string"
        ? AgentEvent.message(
            Message.fromJSON({ messageId: randomUUID(), role: "ROLE_AGENT", parts: [{ text: reply }] }),
          )
        : AgentEvent.task(
            Task.fromJSON({ id: taskId, contextId, status: { state: reply.state }, artifacts }),
          ),
    );
    bus.finished();
  };
  const handler = new DefaultRequestHandler(card, new InMemoryTaskStore(), {
    execute,
    cancelTask: async () => {},
  });
  const rpc = new JsonRpcTransportHandler(handler);

  return { ...server, messages, ids };
}
