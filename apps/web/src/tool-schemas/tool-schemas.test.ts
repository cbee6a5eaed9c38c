import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { describeWithSharedData, sharedPath } from "../../../../test/support/shared-data.js";
import { exampleFromSchema, exampleParams, pathsOfSchemas } from "./index.js";

const formats = {
  uuid: /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/,
  json: (text) => JSON.parse(text) !== undefined,
  int32: true,
};
const ajv = new Ajv({ strict: false, formats });
const errorsOf = ({ $schema, ...schema }, value) => (ajv.validate(schema, value) ? [] : ajv.errors);
const object = (properties, rest = {}) => ({ type: "object", properties, ...rest });
const text = { type: "string" };

describeWithSharedData("Fill from tool, on the schemas of real MCP servers", () => {
  const readTools = () => JSON.parse(readFileSync(sharedPath("data/mcp-tools.json"), "utf8"));

  test("a validator accepts the value for all 288", () => {
    const tools = readTools();
    const refused = tools
      .map(({ name, inputSchema }) => ({ name, errors: errorsOf(inputSchema, exampleParams(inputSchema)) }))
      .filter(({ errors }) => errors.length > 0);
    expect(tools).toHaveLength(288);
    expect(refused).toEqual([]);
  });

  test("every parameter is filled in, and suggested as a path", () => {
    for (const { inputSchema } of readTools()) {
      const names = Object.keys(inputSchema.properties ?? {});
      expect(Object.keys(exampleParams(inputSchema))).toEqual(names);
      expect(Object.values(exampleParams(inputSchema))).not.toContain(null);
      expect(pathsOfSchemas([inputSchema]).length).toBeGreaterThanOrEqual(names.length);
    }
  });
});

describe("Fill from tool", () => {
  test("prefers a default, then a listed value, then a hint from the format or the name", () => {
    const schema = object({
      limit: { type: "integer", default: 30 },
      state: { enum: ["open", "closed"] },
      when: { type: "string", format: "date" },
      callbackUrl: text,
      note: { anyOf: [{ type: "null" }, text], default: null },
    });
    expect(exampleParams(schema)).toEqual({
      limit: 30,
      state: "open",
      when: "2026-01-15",
      callbackUrl: "https://example.com/",
      note: "example",
    });
  });

  test.each([
    ["a lower bound", { type: "integer", exclusiveMinimum: 10 }],
    ["an upper bound", { type: "integer", exclusiveMaximum: 0 }],
    ["a narrow range", { type: "number", exclusiveMinimum: 0, exclusiveMaximum: 1 }],
    ["a multiple", { type: "integer", minimum: 7, multipleOf: 5 }],
    ["a least length", { type: "string", minLength: 12 }],
    ["a greatest length", { type: "string", maxLength: 2 }],
    ["a default of the wrong type", { type: "integer", default: "10" }],
    ["a tuple", { type: "array", items: [text, { type: "number" }], additionalItems: false }],
    ["distinct items", { type: "array", items: { enum: ["a", "b"] }, minItems: 2, uniqueItems: true }],
    ["an intersection", { allOf: [object({ a: text }, { required: ["a"] }), { required: ["b"] }] }],
    [
      "one key of two",
      object({ id: text, name: text }, { oneOf: [{ required: ["id"] }, { required: ["name"] }] }),
    ],
    ["a tree", object({ children: { type: "array", items: { $ref: "#" } } }, { required: ["children"] })],
  ])("respects %s", (_, schema) => {
    expect(errorsOf(schema, exampleFromSchema(schema))).toEqual([]);
  });

  test.each([
    ["requires itself", object({ a: { $ref: "#" }, b: { $ref: "#" } }, { required: ["a", "b"] })],
    ["is its own union", { anyOf: [{ $ref: "#" }] }],
    ["is its own intersection", { allOf: Array(20).fill({ $ref: "#" }) }],
    ["asks for a billion items", object({ a: { type: "array", minItems: 1e9, maxItems: 1e9 } })],
    ["refers to nothing", object({ a: { $ref: "#/nowhere" }, b: { $ref: "other.json" } })],
    ["is malformed", { type: 7, properties: "none", required: 1, enum: {} }],
    ["is missing", undefined],
  ])("still gives a small object for a schema that %s", (_, schema) => {
    expect(JSON.stringify(exampleParams(schema))).toMatch(/^\{.{0,50000}\}$/);
    expect(pathsOfSchemas([schema]).length).toBeLessThan(600);
  });
});

test("paths reach through lists, references and unions, and quote unusual keys", () => {
  const schema = object(
    { "x.y": text, items: { type: "array", items: { $ref: "#/$defs/item" } } },
    {
      $defs: { item: { oneOf: [object({ kind: { const: "card" } }), object({ kind: { const: "cash" } })] } },
    },
  );
  expect(pathsOfSchemas([schema])).toMatchObject([
    { path: '["x.y"]', type: "string" },
    { path: "items", type: "array" },
    { path: "items[*]", type: "object" },
    { path: "items[*].kind", type: "string", choices: ["card", "cash"] },
  ]);
});
