import { connectModels, startConversation } from "@rulebench/connectors";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import { PROVIDERS, startModelServer } from "../../../../test/support/model-server.js";

const server = await startModelServer();
afterAll(() => server.close());
beforeEach(() => server.reset());

const toolOf = (name, fields = {}) => ({
  name,
  description: "",
  input_schema: { type: "object" },
  execute: vi.fn(async () => name),
  ...fields,
});
const calls = (...names) => ({ tool_calls: names.map((name) => ({ name, params: {} })) });

describe.each(PROVIDERS)("%s", (provider) => {
  function converse(...tools) {
    const model = connectModels(server.env(provider)).languageModel();
    const respond = startConversation({ model, instructions: "Be brief.", tools });
    return (message) => respond(message, { signal: new AbortController().signal });
  }

  test("the model gets each tool's answer or error, and the earlier messages", async () => {
    const say = converse(
      toolOf("nothing", { execute: async () => null }),
      toolOf("broken", { execute: () => Promise.reject(new Error("Down")) }),
    );
    server.next({ text: "Looking.", ...calls("nothing", "broken") }, "It is down.", "Bye.");
    expect(await say("Hello")).toBe("Looking.\n\nIt is down.");
    await say("Thanks");
    const { system, messages } = server.requests.at(-1);
    expect(system).toBe("Be brief.");
    expect(messages.filter(({ role }) => role === "tool").map(({ result }) => result)).toEqual([
      null,
      "Down",
    ]);
    expect(messages.filter(({ role }) => role === "user").map(({ text }) => text)).toEqual([
      "Hello",
      "Thanks",
    ]);
  });

  test("tools get names that are valid and distinct, and a call reaches the right one", async () => {
    const second = toolOf("search", { pack: "wiki" });
    const tools = [
      toolOf("search", { pack: "my files" }),
      second,
      toolOf("a.b"),
      toolOf("a b"),
      toolOf("3d"),
    ];
    server.next(calls("wiki_search"), "Done.");
    await converse(...tools)("Hello");
    expect(server.requests[0].tools).toEqual(["my_files_search", "wiki_search", "a_b", "a_b_2", "_3d"]);
    expect(tools.filter(({ execute }) => execute.mock.calls.length > 0)).toEqual([second]);
  });

  test("a model that never stops calling tools is stopped", async () => {
    server.always(calls("again"));
    await expect(converse(toolOf("again"))("Hello")).rejects.toThrow("after 25 turns");
    expect(server.requests).toHaveLength(25);
  });

  test("a reply that was cut off is an error", async () => {
    server.next({ text: "Your refund is", finish: "cut_off" });
    await expect(converse()("Hello")).rejects.toThrow("did not finish");
  });

  test("a thought signature goes back with its tool call, in later messages too", async () => {
    const say = converse(toolOf("look"));
    server.next(calls("look"), "Done.", "Bye.");
    await say("Hello");
    await say("Thanks");
    const sent =
      provider === "gemini"
        ? '"thoughtSignature":"c2lnbmF0dXJl"'
        : '"extra_content":{"google":{"thought_signature":"c2lnbmF0dXJl"}}';
    for (const { body } of server.requests.slice(1)) expect(JSON.stringify(body)).toContain(sent);
  });

  test.runIf(provider !== "gemini").each(["eos", null])(
    "a reply that ends with %j is whole",
    async (finish) => {
      const look = toolOf("look");
      server.next({ ...calls("look"), finish }, { text: "Done.", finish });
      expect(await converse(look)("Hello")).toBe("Done.");
      expect(look.execute).toHaveBeenCalledOnce();
    },
  );
});
