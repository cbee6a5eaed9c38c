import { readFileSync } from "node:fs";
import { ConnectorError, callCustomApi, createOutbound, readOpenApi } from "@rulebench/connectors";
import { Ajv } from "ajv";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { parse } from "yaml";
import { loopbackServer } from "../../../../test/support/loopback-server.js";

const shop = readFileSync(new URL("../../../../examples/catalog/shop.openapi.yaml", import.meta.url), "utf8");

const read = (paths, rest = {}) => readOpenApi(JSON.stringify({ openapi: "3.1.0", paths, ...rest }));
const withBody = (schema, type = "application/json") => ({
  requestBody: { required: true, content: { [type]: { schema } } },
});
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });

test("each operation becomes a tool whose parameters include the body's fields", () => {
  const { tools, ...group } = readOpenApi(shop);
  expect(group).toEqual({
    title: "Shop",
    base_url: "https://shop.example.com/v1",
    secret_header: "X-Shop-Key",
    notes: [expect.stringMatching(/^POST \/orders\/\{order_id\}\/photos was left out.*multipart/)],
  });
  expect(tools.map(({ name }) => name)).toEqual(["list_orders", "refund_order"]);
  expect(tools[1].input_schema).toEqual({
    type: "object",
    required: ["order_id", "amount"],
    properties: {
      order_id: { type: "string" },
      "Idempotency-Key": { type: "string" },
      amount: { type: "number", exclusiveMinimum: 0 },
      note: { type: ["string", "null"] },
    },
  });
});

test("imported tools send the requests that the file describes", async () => {
  const server = await loopbackServer();
  const outbound = createOutbound({ RULEBENCH_OUTBOUND_HOSTS: server.host });
  const [list, refund] = readOpenApi(shop).tools;
  const call = (tool, params) => callCustomApi({ group: { base_url: server.url }, tool, params }, outbound);
  await call(list, { status: ["open", "shipped"] });
  await call(refund, { order_id: "A/1", amount: 5, "Idempotency-Key": "k" });
  expect(server.requests).toMatchObject([
    { method: "GET", url: "/orders?status=open,shipped" },
    {
      method: "POST",
      url: "/orders/A%2F1/refunds",
      body: '{"amount":5}',
      headers: { "idempotency-key": "k" },
    },
  ]);
});

test.each([
  ["as JSON", JSON.stringify(parse(shop))],
  ["with a BOM and CRLF", `\uFEFF${shop.replaceAll("\n", "\r\n")}`],
  ["with its methods in capitals", shop.replace(/(get|post):/g, (word) => word.toUpperCase())],
  ["with its version as a number", shop.replace("3.0.3", "3.0")],
])("the same file %s gives the same tools", (_name, text) => {
  expect(readOpenApi(text)).toEqual(readOpenApi(shop));
});

test("a recursive schema stands on its own, with only the definitions that it uses", () => {
  const schemas = {
    Node: {
      type: "object",
      properties: { children: { type: "array", items: ref("Node") }, size: ref("a~1b") },
    },
    "a/b": { type: "integer" },
    Unused: {},
  };
  const [{ input_schema }] = read({ "/": { put: withBody(ref("Node")) } }, { components: { schemas } }).tools;
  expect(Object.keys(input_schema.$defs)).toEqual(["Node", "a_b"]);
  const fits = new Ajv().compile(input_schema);
  expect(fits({ children: [{ children: [{ size: 1 }] }] })).toBe(true);
  expect(fits({ children: [{ children: [{ size: "1" }] }] })).toBe(false);
});

test("the parts of an allOf give their fields, whatever those are called", () => {
  const schema = {
    allOf: [{ properties: { example: { type: "string" } } }, { properties: { xml: {} }, required: ["xml"] }],
  };
  const [tool] = read({ "/": { post: withBody(schema, "application/x-www-form-urlencoded") } }).tools;
  expect(tool.input_schema).toMatchObject({ properties: { example: {}, xml: {} }, required: ["xml"] });
  expect(tool.request.body_format).toBe("form");
});

test.each([
  ["a list", { type: "array" }],
  ["a choice", { oneOf: [{ properties: { a: {} } }] }],
  ["an object that repeats a parameter's name", { properties: { id: {} } }],
])("a body that is %s becomes one parameter", (_name, schema) => {
  const [tool] = read({ "/things/{id}": { put: withBody(schema) } }).tools;
  expect(tool.request.body_param).toBe("body");
  expect(tool.input_schema.properties).toEqual({ id: { type: "string" }, body: schema });
});

test("a parameter is kept even where its schema is marked read-only", () => {
  const parameters = [{ name: "number", in: "query", schema: { type: "integer", readOnly: true } }];
  expect(read({ "/": { get: { parameters } } }).tools[0].input_schema.properties).toHaveProperty("number");
});

test("names are made from the path where there is none, and never repeat", () => {
  const named = { operationId: "repos/get one" };
  const { tools } = read({ "/orders/{id}": { get: {}, put: named, patch: named } });
  expect(tools.map(({ name }) => name)).toEqual(["get_orders_id", "repos_get_one", "repos_get_one_2"]);
});

test("long names with one start stay distinct, and within 64 characters", () => {
  const paths = Array.from({ length: 12 }, (_, index) => [
    `/${index}`,
    { get: { operationId: `${"a".repeat(70)}${index}` } },
  ]);
  const names = read(Object.fromEntries(paths)).tools.map(({ name }) => name);
  expect(new Set(names).size).toBe(12);
  expect(new Set(names.map((name) => name.length))).toEqual(new Set([64]));
});

test("a YAML file of more than 3 MB is read", () => {
  const answers = Array.from(
    { length: 60_000 },
    (_, index) => `  - { code: ${index}, description: Something went wrong here }\n`,
  );
  const text = `${shop}x-answers:\n${answers.join("")}`;
  expect(text.length).toBeGreaterThan(3_200_000);
  expect(readOpenApi(text)).toEqual(readOpenApi(shop));
});

test("what a tool lacks is said, and its operation is kept", () => {
  const schema = { properties: { title: { type: "string" }, photo: { type: "string", format: "binary" } } };
  const post = {
    operationId: "add",
    parameters: [{ name: "theme", in: "cookie" }],
    ...withBody(schema, "multipart/form-data"),
  };
  const { tools, notes, warnings } = read({ "/": { post } });
  expect([Object.keys(tools[0].input_schema.properties), notes]).toEqual([["title"], []]);
  expect(warnings).toEqual([
    "add: The optional cookie theme is not offered. The optional file photo is not offered.",
  ]);
});

test("every operation ends as one tool that can be called, or as one note", async () => {
  const server = await loopbackServer();
  const outbound = createOutbound({ RULEBENCH_OUTBOUND_HOSTS: server.host });
  const schema = fc.constantFrom(
    { type: "string" },
    { type: "array" },
    { properties: { a: {} } },
    { format: "binary" },
    ref("Absent"),
  );
  const parameter = fc.record({
    name: fc.constantFrom("id", "q", "Host", "a b"),
    in: fc.constantFrom("path", "query", "header", "cookie", "body", "formData"),
    style: fc.constantFrom(undefined, "matrix", "deepObject", "odd"),
    required: fc.boolean(),
    schema,
  });
  const type = fc.constantFrom(
    "application/json",
    "application/vnd.api+json",
    "multipart/form-data",
    "text/csv",
    "image/png",
  );
  const operation = fc.oneof(
    { weight: 1, arbitrary: fc.constant({ $ref: "other.yaml" }) },
    {
      weight: 6,
      arbitrary: fc.record(
        {
          parameters: fc.array(parameter, { maxLength: 2 }),
          requestBody: fc.tuple(schema, type).map((body) => withBody(...body).requestBody),
        },
        { requiredKeys: [] },
      ),
    },
  );
  const item = fc.dictionary(
    fc.constantFrom("get", "post", "delete", "options", "trace", "query", "psot"),
    operation,
    { minKeys: 1 },
  );
  const paths = fc.dictionary(fc.constantFrom("/a", "/a/{id}", "/a/{id}#more", "/a b", "a"), item, {
    minKeys: 1,
  });
  const version = fc.constantFrom({}, { openapi: undefined, swagger: "2.0" });
  const property = fc.asyncProperty(paths, version, async (described, rest) => {
    const { tools, notes } = read(described, rest);
    expect(tools.length + notes.length).toBe(Object.values(described).flatMap(Object.keys).length);
    for (const tool of tools) {
      const valueFor = (name) =>
        name === tool.request.body_param && tool.request.body_format !== "text" ? { a: 1 } : "x";
      const params = Object.fromEntries(
        Object.keys(tool.input_schema.properties).map((name) => [name, valueFor(name)]),
      );
      await callCustomApi({ group: { base_url: server.url }, tool, params }, outbound);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
  expect(server.requests.length).toBeGreaterThan(50);
});

test("a server's variables take their defaults, and a relative server gives no base URL", () => {
  const baseOf = (server) => read({ "/": { get: {} } }, { servers: [server] }).base_url;
  expect(baseOf({ url: "https://{zone}.example.com", variables: { zone: { default: "eu" } } })).toBe(
    "https://eu.example.com",
  );
  expect(baseOf({ url: "/v1" })).toBeUndefined();
});

test("a reference outside the file is never fetched", async () => {
  const server = await loopbackServer();
  const { tools, notes } = read({ "/a": { post: withBody({ $ref: `${server.url}/a.json` }), get: {} } });
  expect(tools).toHaveLength(1);
  expect(notes).toEqual([expect.stringContaining("outside this file")]);
  expect(server.requests).toEqual([]);
});

test.each([
  [withBody(ref("Absent")), "which the file does not have"],
  [withBody(ref("Loop")), "leads back to itself"],
  [{ servers: [{ url: "https://{zone}.example.com" }] }, "Its server, https://{zone}.example.com, must be"],
  [{ $ref: "operations/get.yaml" }, "operations/get.yaml, outside this file. Import the whole folder"],
  [withBody({ type: "string" }, "image/png"), "Its body is image/png"],
  [
    withBody({ properties: { photo: { format: "binary" } } }, "multipart/form-data"),
    "uploads a file (photo)",
  ],
  [{ parameters: [{ name: "session", in: "cookie", required: true }] }, "needs the cookie session"],
  [{ parameters: [{ name: "q", in: "querry" }] }, 'q is in "querry"'],
  [{ parameters: [{ name: "id", in: "query", required: true }] }, "share a name"],
])("an operation that cannot be called is left out, with the reason (%#)", (post, reason) => {
  const { tools, notes } = read(
    { "/{id}": { post } },
    { servers: [{ url: "https://example.com" }], components: { schemas: { Loop: ref("Loop") } } },
  );
  expect(tools).toEqual([]);
  expect(notes).toEqual([expect.stringContaining(reason)]);
});

test.each([
  ['swagger: "1.2"', "not an OpenAPI 3 file"],
  ["tools: []", "not an OpenAPI 3 file"],
  ["openapi: 3.1.0", "no operations"],
  ["openapi: 3.1.0\npaths:\n\t/a: {}", "line 3"],
])("%j is refused with its cause", (text, message) => {
  expect(() => readOpenApi(text)).toThrow(message);
});

test("a small file whose tools would be huge together is refused", () => {
  const schemas = { Big: { description: "x".repeat(900_000) } };
  const paths = Array.from({ length: 30 }, (_, index) => [`/${index}`, { post: withBody(ref("Big")) }]);
  expect(() => read(Object.fromEntries(paths), { components: { schemas } })).toThrow("too large together");
});

test("a file that has used up its processor time is refused", () => {
  const cpuUsage = vi.spyOn(process, "cpuUsage").mockReturnValue({ user: 6_000_000, system: 0 });
  onTestFinished(() => cpuUsage.mockRestore());
  expect(() => readOpenApi(shop)).toThrow("too large together");
});

const swagger = `
swagger: "2.0"
host: shop.example.com
securityDefinitions: { key: { type: apiKey, in: header, name: X-Key } }
paths:
  /orders:
    parameters: [{ name: tags, in: query, type: array, collectionFormat: pipes }]
    put: { parameters: [{ name: order, in: body, schema: { $ref: "#/definitions/Order" } }] }
    post: { consumes: [multipart/form-data], parameters: [{ name: note, in: formData, type: string }] }
definitions: { Order: { properties: { amount: { type: number } } } }`;

test.each([
  ["OpenAPI 3", shop],
  ["Swagger 2", swagger],
])("%s with any value in any place is read or refused with a message", (_name, text) => {
  const placesIn = (node) =>
    Object.entries(node).flatMap(([key, child]) => [
      [node, key],
      ...(child && typeof child === "object" ? placesIn(child) : []),
    ]);
  const original = parse(text);
  const odd = fc.constantFrom(
    { $ref: "#/paths" },
    { $ref: "#/%" },
    { toString: 1 },
    [{ toString: 1 }],
    [null],
  );
  const property = fc.property(fc.nat(), fc.oneof(odd, fc.jsonValue({ maxDepth: 2 })), (index, value) => {
    const document = structuredClone(original);
    const places = placesIn(document);
    const [node, key] = places[index % places.length];
    node[key] = value;
    try {
      expect(readOpenApi(JSON.stringify(document)).tools).toBeInstanceOf(Array);
    } catch (error) {
      if (!(error instanceof ConnectorError)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
