import fc from "fast-check";
import { expect, test } from "vitest";
import { fieldsOfFragment, simulationOf } from "./call-fields.js";
import { simulatorLink } from "./simulator-link.js";

const open = (link) => fieldsOfFragment(new URL(link, "http://localhost").hash);
const text = fc.string({ unit: "grapheme", minLength: 1 }).filter((value) => value.trim() === value);

test("any call comes back from its link unchanged", () => {
  const call = fc.record({
    user: fc.oneof(text, fc.record({ id: text, role: text, groups: fc.array(text) })),
    agent: fc.option(text),
    tool: text,
    pack: text,
    source: fc.constantFrom("chat", "subagent", "mcp", "workflow", "direct"),
    // The form refuses a whole number that reading it would round.
    params: fc
      .dictionary(text, fc.jsonValue())
      .map((value) =>
        JSON.parse(JSON.stringify(value), (_, each) => (typeof each === "number" ? each % 1e15 || 0 : each)),
      ),
    cwd: text,
    masked: fc.array(text),
    draft: fc.boolean(),
  });
  const property = fc.property(
    call,
    (sent) => void expect(simulationOf(open(simulatorLink(sent)))).toEqual(sent),
  );
  fc.assert(property, { seed: 3 });
});

test("a link that was cut short in its params is not evaluated, and keeps what is left", () => {
  const link = simulatorLink({ user: "mina", tool: "refund", params: { amount: 1200 } });
  const fields = open(link.slice(0, -5));
  expect(simulationOf(fields)).toBeUndefined();
  expect(fields).toMatchObject({ user: "mina", tool: "refund", params: '{"amount":12' });
});

test("a link with an agent and no source comes from a subagent", () => {
  expect(open("/#agent=bot").source).toBe("subagent");
  expect(open("/#person=%5B1%5D&source=nowhere")).toMatchObject({ user: null, source: "chat" });
});
