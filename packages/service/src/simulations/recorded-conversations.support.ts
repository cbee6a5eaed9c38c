import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeWithSharedData, sharedPath } from "../../../../test/support/shared-data.js";
import { addAgent } from "./simulations.support.js";

const read = (file) => JSON.parse(readFileSync(sharedPath(`data/tau/${file}.json`), "utf8"));

/** Each user message that got a reply, with all that followed it. */
function turnsOf({ messages }) {
  const turns = [];
  for (const message of messages) {
    if (message.role === "user") turns.push({ message: message.content, after: [] });
    else turns.at(-1)?.after.push(message);
  }
  return turns
    .filter(({ after }) => after.length > 0)
    .map(({ message, after }) => ({
      message,
      said: after.filter(({ role }) => role === "assistant"),
      calls: after
        .flatMap(({ tool_calls = [] }) => tool_calls)
        .map(({ tool, params }, index) => ({
          tool,
          params,
          result: after.filter(({ role }) => role === "tool")[index].content,
        })),
    }));
}

/** One mock a tool, whose sequence is that tool's recorded results in order. */
const mocksOf = (calls) =>
  [...new Set(calls.map(({ tool }) => tool))].map((tool) => ({
    tool,
    sequence: calls.filter((call) => call.tool === tool).map(({ result }) => ({ value: result })),
  }));

function checksOf(calls) {
  const patterns = calls.map(({ tool, params }) => ({ tool, params, outcome: "mock" }));
  return patterns.length > 1 ? [{ in_order: patterns }] : patterns.map((called) => ({ called }));
}

/** The model says what the recorded one said. All between it and the mocks is the real service. */
export function replayRecordedConversations(server, model) {
  describeWithSharedData("the recorded conversations", () => {
    test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])(
      "number %i replays with its results as mocks",
      async (index) => {
        const conversation = read("trajectories")[index];
        const turns = turnsOf(conversation);
        const recorded = turns.flatMap(({ calls }) => calls);
        const tools = read(`${conversation.domain}-tools`).map(({ name, description, inputSchema }) => ({
          name,
          description,
          input_schema: inputSchema,
        }));
        const { admin } = await server.workspace();
        const agent = await addAgent(admin, {
          packs: [{ name: conversation.domain, connection: { kind: "listed" }, tools }],
        });
        for (const { content, tool_calls = [] } of turns.flatMap(({ said }) => said)) {
          model.next({
            text: content,
            tool_calls: tool_calls.map(({ tool, params }) => ({ name: tool, params })),
          });
        }

        const result = await agent.play({
          mock_set_ids: [await agent.addMocks("Recorded", ...mocksOf(recorded))],
          steps: turns.map(({ message, calls }) => ({ message, checks: checksOf(calls) })),
        });

        expect(result).toMatchObject({ status: "passed", unused_mocks: [] });
        expect(recorded.length).toBeGreaterThan(1);
        expect(
          result.calls.map(({ tool, params, answer }) => ({ tool, params, result: answer.value })),
        ).toEqual(recorded);
        expect(result.steps.map(({ reply }) => reply)).toEqual(turns.map(({ said }) => said.at(-1).content));
        const shownToModel = model.requests.at(-1).messages.filter(({ role }) => role === "tool");
        expect(shownToModel.map((message) => message.result)).toEqual(recorded.map((call) => call.result));
      },
    );
  });
}
