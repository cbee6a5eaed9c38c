import { readFileSync } from "node:fs";
import { connectModels, startConversation } from "@rulebench/connectors";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { PROVIDERS, startModelServer } from "../../../../test/support/model-server.js";
import { describeWithSharedData, sharedPath } from "../../../../test/support/shared-data.js";

const server = await startModelServer("Hello.");
afterAll(() => server.close());

const FIELDS = ["type", "nullable", "description", "enum", "items", "properties", "required"];
const TYPES = ["string", "number", "integer", "boolean", "array", "object"];

/** Where a schema departs from Gemini's reference for `Schema`, or from what its API is reported to refuse. */
function faultsOf(schema, at) {
  const { type, anyOf, items, properties, required = [] } = schema;
  const keys = Object.keys(schema);
  if (anyOf) {
    const beside = keys.length > 1 ? [`${at}: fields beside anyOf`] : [];
    return [...beside, ...anyOf.flatMap((each, index) => faultsOf(each, `${at}|${index}`))];
  }
  const isText = (value) => typeof value === "string" && value !== "";
  const faults = [
    keys.some((key) => !FIELDS.includes(key)) && "an unknown field",
    !TYPES.includes(type) && "no single type",
    (type === "array") !== Boolean(items) && "items and type differ",
    properties && type !== "object" && "properties of no object",
    schema.enum && !(type === "string" && schema.enum.every(isText)) && "an enum that is not text",
    required.some((name) => !Object.hasOwn(properties ?? {}, name)) && "requires an unknown property",
  ];
  const inner = Object.entries({ ...properties, ...(items && { "[]": items }) });
  return [
    ...faults.filter(Boolean).map((fault) => `${at}: ${fault}`),
    ...inner.flatMap(([name, each]) => faultsOf(each, `${at}.${name}`)),
  ];
}

describe.each(PROVIDERS)("Gemini through %s", (provider) => {
  /** The schemas as they arrive at the server. */
  async function sent(schemas, modelId = "gemini-3.8-flash") {
    const tools = schemas.map((input_schema, index) => ({
      name: `t${index}`,
      description: "",
      input_schema,
    }));
    const model = connectModels(server.env(provider)).languageModel(modelId);
    await startConversation({ model, instructions: "", tools })("Hi", {
      signal: new AbortController().signal,
    });
    const { tools: offered } = server.requests.at(-1).body;
    const declarations = offered[0].functionDeclarations ?? offered.map((tool) => tool.function);
    expect(declarations.filter((each) => each.parametersJsonSchema)).toEqual([]);
    return declarations.map(({ parameters }) => parameters ?? { type: "object" });
  }
  const faultsIn = (schemas) => schemas.flatMap((schema, index) => faultsOf(schema, `t${index}`));
  const [text, number] = [{ type: "string" }, { type: "number" }];

  const words = (length) => Array.from({ length }, (_, index) => `w${index}`);

  test.each([
    [
      "a long choice of texts",
      { oneOf: words(80).map((word) => ({ const: word })) },
      { ...text, enum: words(80) },
    ],
    ["a huge enum", { enum: words(20_000) }, text],
    ["a reference to another property", { $ref: "#/properties/a" }, text],
    [
      "a mixed enum",
      { enum: ["auto", 5] },
      {
        anyOf: [
          { ...text, enum: ["auto"] },
          { ...number, description: '(one of ["auto",5])' },
        ],
      },
    ],
    [
      "an array with no items",
      { type: "array" },
      { type: "array", items: { anyOf: expect.arrayContaining([text, number]) } },
    ],
    [
      "a tuple",
      { type: "array", prefixItems: [text, number] },
      { type: "array", items: { anyOf: [text, number] } },
    ],
    [
      "a value that may be null",
      { description: "B", oneOf: [{ type: "null" }, text] },
      { ...text, description: "B", nullable: true },
    ],
    ["bounds", { ...number, minimum: 1, default: 5 }, { ...number, description: "(default: 5; minimum: 1)" }],
    [
      "the parts of an allOf",
      { allOf: [{ properties: { x: text } }, { properties: { y: number }, required: ["y", "z"] }] },
      { type: "object", properties: { x: text, y: number }, required: ["y"] },
    ],
    [
      "the whole schema again",
      { $ref: "#" },
      { type: "object", properties: { a: text, b: { type: "object" } } },
    ],
  ])("gets %s in its own form", async (_name, b, expected) => {
    const [schema] = await sent([{ type: "object", properties: { a: text, b } }]);
    expect(schema.properties).toEqual({ a: text, b: expected });
  });

  test("gets the top levels of a schema that would be huge when written out", async () => {
    const level = (depth) => ({
      properties: Object.fromEntries([..."abcdefgh"].map((name) => [name, { $ref: `#/$defs/${depth + 1}` }])),
    });
    const schemas = await sent([
      { ...level(-1), $defs: { ...Array.from({ length: 30 }, (_, depth) => level(depth)) } },
    ]);
    expect(schemas[0].properties.h.properties.h.type).toBe("object");
    expect(faultsIn(schemas)).toEqual([]);
  });

  test("gets a schema that it takes, whatever the tool's is", async () => {
    const { schema } = fc.letrec((tie) => {
      const inner = fc.oneof({ maxDepth: 3 }, fc.constantFrom({}, true, false, null, text), tie("schema"));
      const list = fc.array(inner, { maxLength: 2 });
      const keywords = {
        type: fc.constantFrom(...TYPES, "null", "file", ["array", "string", "null"], []),
        enum: fc.array(fc.constantFrom("a", "", 1, null, [], {}), { maxLength: 3 }),
        $ref: fc.constantFrom("#", "#/properties/a", "#/%", "other.json", 5),
        required: fc.constantFrom(["a", "z"], true),
        properties: fc.dictionary(fc.constantFrom("a", "type", "nullable"), inner),
        items: fc.oneof(inner, list),
        allOf: list,
        oneOf: list,
      };
      const one = fc.oneof(
        ...Object.entries(keywords).map(([key, value]) => fc.tuple(fc.constant(key), value)),
      );
      return { schema: fc.array(one, { maxLength: 4 }).map(Object.fromEntries) };
    });
    const schemas = fc.sample(schema, { seed: 1, numRuns: 300 }).flatMap((a) => [a, { properties: { a } }]);
    expect(faultsIn(await sent(schemas))).toEqual([]);
  });

  test.runIf(provider !== "gemini")("is the only model whose schemas are rewritten", async () => {
    const schemas = [{ type: "object", properties: { a: { enum: ["auto", 5] } } }];
    expect(await sent(schemas, "qwen3")).toEqual(schemas);
  });

  describeWithSharedData("real MCP schemas", () => {
    test("all arrive in a form that it takes, with every parameter", async () => {
      const tools = JSON.parse(readFileSync(sharedPath("data/mcp-tools.json"), "utf8"));
      const given = tools.map(({ inputSchema }) => inputSchema);
      const schemas = await sent(given);
      const names = ({ properties = {}, required = [] }) => [Object.keys(properties), required.toSorted()];
      expect(schemas).toHaveLength(288);
      expect(faultsIn(schemas)).toEqual([]);
      expect(schemas.map(names)).toEqual(given.map(names));
    });
  });
});
