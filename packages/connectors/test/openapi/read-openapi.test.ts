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
  requestBody: { content: { [type]: { schema } } },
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
    { method: "GET", url: "/orders?status=open%2Cshipped" },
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

test("names are made from the path where there is none, and never repeat", () => {
  const named = { operationId: "repos/get one" };
  const { tools } = read({ "/orders/{id}": { get: {}, put: named, patch: named } });
  expect(tools.map(({ name }) => name)).toEqual(["get_orders_id", "repos_get_one", "repos_get_one_2"]);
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
  [{ servers: [{ url: "https://uploads.example.com" }] }, "has its own server"],
  [{ parameters: [{ name: "session", in: "cookie", required: true }] }, "needs the cookie session"],
  [{ parameters: [{ name: "q", in: "querry" }] }, 'q is in "querry"'],
  [{ parameters: [{ name: "id", in: "query" }] }, "share a name"],
])("an operation that cannot be called is left out, with the reason (%#)", (post, reason) => {
  const { tools, notes } = read({ "/{id}": { post } }, { components: { schemas: { Loop: ref("Loop") } } });
  expect(tools).toEqual([]);
  expect(notes).toEqual([expect.stringContaining(reason)]);
});

test.each([
  ['swagger: "2.0"', "Convert it to OpenAPI 3"],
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

test("a file with any value in any place is read or refused with a message", () => {
  const placesIn = (node) =>
    Object.entries(node).flatMap(([key, child]) => [
      [node, key],
      ...(child && typeof child === "object" ? placesIn(child) : []),
    ]);
  const original = parse(shop);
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
  fc.assert(property, { seed: 1, numRuns: 1500 });
});
