import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { readArchive, readOpenApiFolder } from "@rulebench/connectors";
import { Ajv } from "ajv";
import { zipSync } from "fflate";
import { packTar } from "modern-tar";
import { expect, test } from "vitest";
import { loopbackServer } from "../../../../test/support/loopback-server.js";

const deep = `${"long-name/".repeat(12)}my node.yml`;
const folder = {
  "shop/spec/api.yaml": `openapi: 3.0.0
paths:
  /nodes/{id}: { put: { $ref: resources/put.yml } }
  /health: { $ref: "resources/paths.json#/~1health" }
components: { schemas: { Size: { type: integer } } }`,
  "shop/spec/resources/put.yml": `operationId: put_node
parameters: [{ $ref: "../../shared.yml#/id" }]
requestBody: { required: true, content: { application/json: { schema: { $ref: ${deep} } } } }
responses: { "200": { $ref: not-needed.yml } }`,
  [`shop/spec/resources/${deep}`]: `properties:
  children: { type: array, items: { $ref: "#" } }
  size: { $ref: "/shop/spec/api.yaml#/components/schemas/Size" }`,
  "shop/spec/resources/paths.json": '{ "/health": { "get": {} } }',
  "shop/shared.yml": 'id: { name: id, in: path, schema: { $ref: "#/Id" } }\nId: { type: integer }',
  "shop/.github/broken.yml": "a: [",
};
const filesOf = (texts) => Object.entries(texts).map(([path, text]) => ({ path, text }));
const zipOf = (texts) =>
  zipSync(Object.fromEntries(filesOf(texts).map(({ path, text }) => [path, Buffer.from(text)])));
const tarOf = async (texts) =>
  gzipSync(
    await packTar(
      filesOf(texts).map(({ path, text }) => ({
        header: { name: `./${path}`, size: Buffer.byteLength(text) },
        body: text,
      })),
    ),
  );

test("references are followed from file to file, each from its own place", () => {
  const { tools, notes, main } = readOpenApiFolder(filesOf(folder));
  expect([main, notes, tools.map(({ name }) => name)]).toEqual([
    "shop/spec/api.yaml",
    [],
    ["put_node", "get_health"],
  ]);
  const fits = new Ajv().compile(tools[0].input_schema);
  expect(fits({ id: 1, children: [{ size: 1 }] })).toBe(true);
  expect(fits({ id: 1, children: [{ size: "1" }] })).toBe(false);
  expect(fits({ id: "1" })).toBe(false);
});

test.each([
  ["zip", zipOf],
  ["tar.gz", tarOf],
])("a %s archive gives what its folder does", async (_name, pack) => {
  const archive = await pack({
    ...folder,
    "shop/logo.png": "",
    "__MACOSX/._api.yaml": "openapi: 3.0.0\npaths:",
  });
  expect(readOpenApiFolder(await readArchive(archive))).toEqual(readOpenApiFolder(filesOf(folder)));
});

test("a Swagger 2 description may be in many files too", () => {
  const { tools } = readOpenApiFolder(
    filesOf({
      "api.yaml": "swagger: '2.0'\npaths: { /a: { $ref: paths/a.yaml } }",
      "paths\\a.yaml": "post: { parameters: [{ name: b, in: body, schema: { $ref: ../b.yaml } }] }",
      "b.yaml": "properties: { amount: { type: number } }",
    }),
  );
  expect(tools[0].input_schema.properties).toEqual({ amount: { type: "number" } });
});

test.each([
  [{ "shop/shared.yml": "id: [" }, /shop\/shared.yml, which cannot be read.*line \d/],
  [{ "shop/shared.yml": "id: { $ref: gone.yml }" }, /shop\/gone.yml, which is not among the files/],
  [{ "shop/shared.yml": "other: 1" }, /shop\/shared.yml#\/id, which the file does not have/],
  [
    { "shop/shared.yml": "id: { $ref: b.yml }", "shop/b.yml": "$ref: shared.yml#/id" },
    /leads back to itself/,
  ],
])("a fault in one file leaves out only the operations that need it (%#)", (changes, note) => {
  const { tools, notes } = readOpenApiFolder(filesOf({ ...folder, ...changes }));
  expect([tools.length, notes]).toEqual([1, [expect.stringMatching(note)]]);
});

test("no reference reaches the network or the disk", async () => {
  const server = await loopbackServer();
  const onDisk = resolve(import.meta.dirname, "../../../../examples/catalog/shop.openapi.yaml");
  const places = [
    `${server.url}/a.yaml`,
    `//${server.host}/a.yaml`,
    onDisk,
    pathToFileURL(onDisk).href,
    `${"../".repeat(20)}${onDisk}`,
  ];
  const paths = places.map((place, index) => [
    `/${index}`,
    { get: { $ref: `${place}#/paths/~1orders/get` } },
  ]);
  const text = JSON.stringify({ openapi: "3.1.0", paths: Object.fromEntries(paths) });
  const { tools, notes } = readOpenApiFolder([{ path: "api.json", text }]);
  expect([tools, notes.length, server.requests]).toEqual([[], places.length, []]);
});

test("of several descriptions the topmost is read and the choice is said, unless one is named", () => {
  const files = filesOf({ ...folder, "shop/v1.json": '{"swagger":"2.0","paths":{"/old":{"get":{}}}}' });
  expect(readOpenApiFolder(files)).toMatchObject({
    descriptions: ["shop/v1.json", "shop/spec/api.yaml"],
    warnings: [expect.stringContaining("Only shop/v1.json was read")],
  });
  expect(readOpenApiFolder(files, { main: "shop/spec/api.yaml" }).tools).toHaveLength(2);
  expect(() => readOpenApiFolder(files, { main: "api.yaml" })).toThrow("api.yaml is not among the files");
  expect(() => readOpenApiFolder(filesOf({ "a.yaml": "a: 1" }))).toThrow("No file is an OpenAPI description");
});

test("an archive that is cut off, of another kind or too large is refused", async () => {
  for (const archive of [
    zipOf(folder).slice(0, 200),
    (await tarOf(folder)).subarray(0, 200),
    Buffer.from("Rar!"),
  ]) {
    await expect(readArchive(archive)).rejects.toThrow("not a whole .zip or .tar.gz");
  }
  const huge = new Uint8Array(65 * 1024 * 1024);
  for (const archive of [gzipSync(huge, { level: 1 }), zipSync({ "a.json": huge }, { level: 0 })]) {
    await expect(readArchive(archive)).rejects.toThrow("more than 64 MiB");
  }
});
