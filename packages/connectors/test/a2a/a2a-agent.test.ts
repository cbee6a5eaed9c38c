import { callA2aAgent, createOutbound, describeA2aAgent, startA2aConversation } from "@rulebench/connectors";
import { expect, onTestFinished, test } from "vitest";
import { startA2aServer } from "../../../../test/support/a2a-server.js";
import { loopbackServer } from "../../../../test/support/loopback-server.js";

async function startAgent(options = {}) {
  const agent = await startA2aServer(options);
  onTestFinished(agent.close);
  return agent;
}

const outboundTo = (...agents) =>
  createOutbound({
    RULEBENCH_OUTBOUND_HOSTS: agents.map(({ host }) => host).join(),
    RULEBENCH_SECRET_COURIER: "courier-token",
  });

const ask = (agent, outbound = outboundTo(agent), signal = new AbortController().signal) =>
  callA2aAgent(
    { url: agent.url, secret: "RULEBENCH_SECRET_COURIER" },
    { message: "Where?" },
    outbound,
    signal,
  );

test.each([
  ["", "/.well-known/agent-card.json"],
  ["/agents/courier/", "/agents/courier/.well-known/agent-card.json"],
  ["/card.json", "/card.json"],
])("an agent at %j is described from the card at %s", async (path, cardPath) => {
  const agent = await startAgent();
  expect(await describeA2aAgent({ url: agent.url + path }, outboundTo(agent))).toMatchObject({
    name: "Courier",
    description: "Knows where parcels are.\n- Track: Finds a parcel.",
  });
  expect(agent.requests).toMatchObject([{ url: cardPath }]);
});

test("a message is sent once, with the secret, and the reply comes back as text", async () => {
  const agent = await startAgent();
  expect(await ask(agent)).toBe("You said: Where?");
  expect(agent.messages).toEqual(["Where?"]);
  expect(agent.requests.at(-1).headers.authorization).toBe("Bearer courier-token");
});

test("a completed task answers with its artifacts", async () => {
  const agent = await startAgent({ answer: () => ({ state: "TASK_STATE_COMPLETED", text: "In Lyon." }) });
  expect(await ask(agent)).toBe("In Lyon.");
});

test("the reply to a question goes to the task that asked, and the next message starts a task in that context", async () => {
  const agent = await startAgent({
    answer: (said) =>
      said === "Where?"
        ? { state: "TASK_STATE_INPUT_REQUIRED", text: "Which parcel?" }
        : { state: "TASK_STATE_COMPLETED", text: "In Lyon." },
  });
  const converse = startA2aConversation({ url: agent.url }, outboundTo(agent));
  const say = (message) => converse({ message }, new AbortController().signal);
  expect([await say("Where?"), await say("P-7"), await say("And P-8?")]).toEqual([
    "Which parcel?",
    "In Lyon.",
    "In Lyon.",
  ]);
  const [asked, replied, next] = agent.ids;
  expect(replied).toEqual(asked);
  expect(next.contextId).toBe(asked.contextId);
  expect(next.taskId).not.toBe(asked.taskId);
});

test("a failed task is an error", async () => {
  const agent = await startAgent({ answer: () => ({ state: "TASK_STATE_FAILED", text: "No such parcel." }) });
  await expect(ask(agent)).rejects.toThrow("ended as TASK_STATE_FAILED. No such parcel.");
});

test("a task that is still working is asked after until the caller gives up", async () => {
  const agent = await startAgent({ answer: () => ({ state: "TASK_STATE_WORKING", text: "" }) });
  const caller = new AbortController();
  const answer = ask(agent, outboundTo(agent), caller.signal).catch((error) => error);
  await expect.poll(() => agent.requests.length).toBeGreaterThan(2);
  caller.abort();
  expect(await answer).toBeInstanceOf(Error);
  expect(agent.messages).toHaveLength(1);
});

test("a card cannot send the message to a host that is not listed", async () => {
  const other = await startAgent();
  const agent = await startAgent({ endpoint: `${other.url}/rpc` });
  await expect(ask(agent)).rejects.toThrow("RULEBENCH_OUTBOUND_HOSTS");
  expect(other.requests).toEqual([]);
});

test("a card cannot send the secret to another origin, even a listed one", async () => {
  const other = await startAgent();
  const agent = await startAgent({ endpoint: `${other.url}/rpc` });
  await ask(agent, outboundTo(agent, other));
  expect(other.requests.map(({ url, headers }) => [url, headers.authorization])).toEqual([
    ["/rpc", undefined],
  ]);
});

test("an agent on version 0.3 of the protocol is understood", async () => {
  const agent = await loopbackServer(({ method }, _response, body) => {
    if (method === "GET") {
      const modes = { defaultInputModes: ["text"], defaultOutputModes: ["text"] };
      return {
        name: "Old",
        description: "",
        version: "1",
        protocolVersion: "0.3.0",
        url: agent.url,
        capabilities: {},
        skills: [],
        ...modes,
      };
    }
    const { id, method: asked } = JSON.parse(body);
    return {
      jsonrpc: "2.0",
      id,
      result: { kind: "message", messageId: "1", role: "agent", parts: [{ kind: "text", text: asked }] },
    };
  });
  expect(await ask(agent)).toBe("message/send");
});

test("an agent that offers only HTTP+JSON is understood", async () => {
  const agent = await loopbackServer(({ method, url }) =>
    method === "GET"
      ? {
          name: "Plain",
          supportedInterfaces: [{ url: agent.url, protocolBinding: "HTTP+JSON", protocolVersion: "1.0" }],
        }
      : { message: { messageId: "1", role: "ROLE_AGENT", parts: [{ text: url }] } },
  );
  expect(await ask(agent)).toBe("/message:send");
});

test("an address that serves something else is refused", async () => {
  const other = await loopbackServer();
  await expect(describeA2aAgent({ url: other.url }, outboundTo(other))).rejects.toThrow(
    "is not an A2A agent card",
  );
});
