import {
  compilePolicy,
  createGate,
  inProcessMemory,
  loadPolicy,
  policyDecider,
  redactOutcome,
} from "@rulebench/policy-core";
import { createGuard } from "@rulebench/policy-core/guard";
import { describe, expect, test } from "vitest";
import { callOf, documentOf, USER } from "../support/calls.js";

const CARD = "4242 4242 4242 4242";
const shown = (entry, result) => redactOutcome([{ id: "e", ...entry }], { status: "succeeded", result });
const policyOf = (redact, more) => compilePolicy({ ...documentOf([]), redact, ...more });

test.each([
  ["card_numbers", `Paid with ${CARD}.`, "Paid with [redacted]."],
  ["secrets", "postgres://app:hunter2-x@db/prod", "postgres://app:[redacted]@db/prod"],
  [
    "emails",
    "Ask 'jo.o'neil+a@mail.example.org', or see logo@2x.png",
    "Ask '[redacted]', or see logo@2x.png",
  ],
  ["emails", "?to=bo%40a.example&n=1", "?to=[redacted]&n=1"],
  [
    "ibans",
    "To DE89 3704 0044 0532 0130 00 now, not DE88 3704 0044 0532 0130 00",
    "To [redacted] now, not DE88 3704 0044 0532 0130 00",
  ],
  ["ibans", "BE68 5390 0754 7034 from GB82WEST12345698765432", "[redacted] from [redacted]"],
])("%s are found in %j", (kind, text, redacted) => {
  expect(shown({ find: [kind] }, text).result).toBe(redacted);
});

test("a path takes its whole value, a pattern only its match, and all else stays to the byte", () => {
  const text =
    '{ "people": [{"dob": "1990-01-01", "note": "EMP-123456 since 1990-01-01"}],  "n": 9007199254740993 }';
  expect(
    shown({ paths: ["people[*].dob"], patterns: ["EMP-\\d{6}"] }, { content: [{ type: "text", text }] }),
  ).toMatchObject({
    result: {
      content: [{ text: text.replace("1990-01-01", "[redacted]").replace("EMP-123456", "[redacted]") }],
    },
    redacted_by: ["e"],
    masked: ["result.content[0].text"],
  });
});

test("a result with nothing to redact is given back itself, a paging cursor included", () => {
  const result = { next_page_token: "CiAKGjBpNDd2Nmp2Zml2cXRwYjBpOXA", at: new Date(0) };
  expect(shown({ find: ["secrets"] }, result).result).toBe(result);
});

test("an object is searched as the model would get it", () => {
  expect(shown({ find: ["card_numbers"] }, { toJSON: () => CARD }).result).toBe("[redacted]");
});

const circle = {};
circle.again = circle;

test.each([
  ["bytes", Buffer.from(CARD), "not JSON data"],
  ["a map", { cards: new Map([[1, CARD]]) }, "not JSON data"],
  ["a circle", circle, "not JSON data"],
  ["too much", "x".repeat(17 * 1024 * 1024), "16 MiB"],
])("%s is withheld, and the model is told why", (_name, result, why) => {
  expect(shown({ find: ["card_numbers"] }, result).result).toEqual({
    withheld: true,
    reason: expect.stringContaining(why),
  });
});

test("every entry applies that matches a reading of the call", () => {
  const find = ["emails"];
  const policy = policyOf([
    { id: "all", find },
    { id: "tool", targets: [{ tool: "other|act" }], find },
    { id: "agents", subjects: [{ agent: "*" }], find },
    { id: "mcp", sources: ["MCP"], find },
  ]);
  const idsFor = (fields) => policy.decide(callOf(fields)).redact.map(({ id }) => id);
  expect(idsFor({})).toEqual(["all", "tool"]);
  expect(idsFor({ tool: "x", source: "mcp", origin: { host: "editor" } })).toEqual(["all", "agents", "mcp"]);
});

describe("through the gate", () => {
  const redact = [{ id: "cards", find: ["card_numbers"] }];

  test("a guarded tool's result and error are redacted, except in shadow mode", async () => {
    const guard = (more) => createGuard({ policy: policyOf(redact), user: USER, ...more });
    expect(await guard().wrap("get", () => ({ card: CARD }))()).toEqual({ card: "[redacted]" });
    await expect(guard().wrap("get", () => Promise.reject(new Error(`Bad ${CARD}`)))()).rejects.toThrow(
      "Bad [redacted]",
    );
    expect(await guard({ shadow: true }).wrap("get", () => CARD)()).toBe(CARD);
  });

  test("memory is fed before redaction", async () => {
    const policy = policyOf(redact, {
      memory: { cards: { collect: ["result"] } },
      rules: [
        { id: "seen", effect: "ask", conditions: [{ path: "card", op: "mentioned_in", value: ["cards"] }] },
      ],
    });
    const gate = createGate({ decider: policyDecider({ policy, memory: inProcessMemory(), now: Date.now }) });
    const admitted = await gate.admit(callOf({ session: "s" }));
    expect((await admitted.settle({ status: "succeeded", result: CARD })).result).toBe("[redacted]");
    expect((await gate.admit(callOf({ session: "s", params: { card: CARD } }))).status).toBe("waiting");
  });
});

test.each([
  [{}, "redact[0]", "Say what to redact"],
  [{ find: ["email"] }, "redact[0].find[0]", '"emails"'],
  [{ patterns: ["(?=a)"] }, "redact[0].patterns[0]", "RE2"],
  [{ paths: ["a..b"] }, "redact[0].paths[0]", "not a path"],
])("the entry %j is refused at %s", (entry, path, words) => {
  expect(loadPolicy({ ...documentOf([]), redact: [{ id: "e", ...entry }] }).problems).toMatchObject([
    { path, message: expect.stringContaining(words) },
  ]);
});
