import { callCustomApi, createOutbound, readOpenApi } from "@rulebench/connectors";
import { afterAll, describe, expect, test } from "vitest";
import { startLoopbackServer } from "../../../../test/support/loopback-server.js";

const [server, other] = [await startLoopbackServer(), await startLoopbackServer()];
afterAll(() => Promise.all([server.close(), other.close()]));
const outbound = createOutbound({
  RULEBENCH_OUTBOUND_HOSTS: `${server.host},${other.host}`,
  RULEBENCH_SECRET_SHOP: "shop-key",
});
const group = { base_url: `${server.url}/v1`, secret: "RULEBENCH_SECRET_SHOP" };

const read = (paths, rest = { openapi: "3.1.0" }) => readOpenApi(JSON.stringify({ paths, ...rest }));

async function sent({ tools: [tool] }, params, to = server) {
  await callCustomApi({ group, tool, params }, outbound);
  return to.requests.at(-1);
}

const withBody = (type, media, required = true) =>
  read({ "/": { patch: { requestBody: { required, content: { [type]: media } } } } });

describe("a parameter's style", () => {
  const values = ["blue", ["blue", "a,b"], { R: 100, G: 200 }];

  test.each([
    ["path", undefined, undefined, "/blue", "/blue,a%2Cb", "/R,100,G,200"],
    ["path", "simple", true, "/blue", "/blue,a%2Cb", "/R=100,G=200"],
    ["path", "label", false, "/.blue", "/.blue,a%2Cb", "/.R,100,G,200"],
    ["path", "label", true, "/.blue", "/.blue.a%2Cb", "/.R=100.G=200"],
    ["path", "matrix", false, "/;color=blue", "/;color=blue,a%2Cb", "/;color=R,100,G,200"],
    ["path", "matrix", true, "/;color=blue", "/;color=blue;color=a%2Cb", "/;R=100;G=200"],
    ["query", undefined, undefined, "/?color=blue", "/?color=blue&color=a%2Cb", "/?R=100&G=200"],
    ["query", "form", false, "/?color=blue", "/?color=blue,a%2Cb", "/?color=R,100,G,200"],
    [
      "query",
      "spaceDelimited",
      undefined,
      "/?color=blue",
      "/?color=blue%20a%2Cb",
      "/?color=R%20100%20G%20200",
    ],
    [
      "query",
      "pipeDelimited",
      undefined,
      "/?color=blue",
      "/?color=blue%7Ca%2Cb",
      "/?color=R%7C100%7CG%7C200",
    ],
    [
      "query",
      "deepObject",
      true,
      "/?color=blue",
      "/?color%5B0%5D=blue&color%5B1%5D=a%2Cb",
      "/?color%5BR%5D=100&color%5BG%5D=200",
    ],
    ["header", undefined, undefined, "blue", "blue,a,b", "R,100,G,200"],
    ["header", "simple", true, "blue", "blue,a,b", "R=100,G=200"],
  ])(
    "in the %s, %s, with explode %s, is as the specification says",
    async (place, style, explode, ...expected) => {
      const parameters = [{ name: "color", in: place, style, explode, schema: {} }];
      const imported = read({ [place === "path" ? "/{color}" : "/"]: { get: { parameters } } });
      for (const [index, color] of values.entries()) {
        const { url, headers } = await sent(imported, { color });
        expect(headers.color ?? url.replace("/v1", "")).toBe(expected[index]);
      }
    },
  );

  const inQuery = (...parameters) =>
    read({ "/": { get: { parameters: parameters.map((each) => ({ in: "query", ...each })) } } });

  test("may be JSON, or keep reserved characters", async () => {
    const imported = inQuery(
      { name: "where", content: { "application/json": { schema: { type: "object" } } } },
      { name: "file", allowReserved: true, schema: { type: "string" } },
    );
    expect((await sent(imported, { where: { a: 1 }, file: "a/b&c=d" })).url).toBe(
      "/v1/?where=%7B%22a%22%3A1%7D&file=a/b%26c%3Dd",
    );
  });

  test("does not let an object's key set another parameter", async () => {
    const imported = inQuery({ name: "filter", schema: { type: "object" } }, { name: "scope" });
    await expect(sent(imported, { filter: { scope: "all" } })).rejects.toThrow("filter may not hold scope");
  });
});

describe("a body", () => {
  const schema = {
    required: ["title"],
    properties: { title: { type: "string" }, tags: { type: "array" }, size: { type: "object" } },
  };
  const params = { title: "A b", tags: ["x", "y"], size: { w: 1 } };

  test.each(["application/merge-patch+json", "application/vnd.api+json", "application/json; charset=utf-8"])(
    "of type %s is JSON under that type",
    async (type) => {
      expect(await sent(withBody(type, { schema }), params)).toMatchObject({
        headers: { "content-type": type },
        body: JSON.stringify(params),
      });
    },
  );

  test.each([
    ["application/json-patch+json", [{ op: "remove", path: "/a" }], '[{"op":"remove","path":"/a"}]'],
    ["application/xml", "<a/>", "<a/>"],
  ])("of type %s is one parameter", async (type, body, text) => {
    expect(await sent(withBody(type, { schema: { type: "array" } }), { body })).toMatchObject({
      headers: { "content-type": type },
      body: text,
    });
  });

  test("that is multipart has a part for each text, and JSON for an object", async () => {
    const { headers, body } = await sent(withBody("multipart/form-data", { schema }), params);
    expect([...(await new Response(body, { headers }).formData())]).toEqual([
      ["title", "A b"],
      ["tags", "x"],
      ["tags", "y"],
      ["size", '{"w":1}'],
    ]);
  });

  test.each([
    [{}, 'title=A b&tags=x&tags=y&size={"w":1}'],
    [{ tags: { explode: false }, size: { style: "deepObject" } }, "title=A b&tags=x,y&size[w]=1"],
  ])("that is a form follows the encoding %j", async (encoding, expected) => {
    const { body } = await sent(withBody("application/x-www-form-urlencoded", { schema, encoding }), params);
    expect(decodeURIComponent(body)).toBe(expected);
  });

  test("that is optional requires no field, and is not sent without one", async () => {
    const imported = withBody("application/json", { schema }, false);
    expect(imported.tools[0].input_schema.required).toEqual([]);
    expect((await sent(imported, {})).body).toBe("");
    expect((await sent(imported, { title: "a" })).body).toBe('{"title":"a"}');
  });
});

test("OPTIONS is sent, and what follows # in a path is not", async () => {
  expect(await sent(read({ "/files/{id}#shared": { options: {} } }), { id: 7 })).toMatchObject({
    method: "OPTIONS",
    url: "/v1/files/7",
  });
});

describe("an operation's own server", () => {
  const at = (url) =>
    read(
      { "/a": { get: { servers: [{ url }] } } },
      { openapi: "3.0.3", servers: [{ url: "https://api.example.com/v1" }] },
    );

  test("on the description's host follows the group to another", async () => {
    expect(await sent(at("https://api.example.com/v2"), {})).toMatchObject({
      url: "/v2/a",
      headers: { authorization: "Bearer shop-key" },
    });
  });

  test("on somebody else's host gets the call, without the secret", async () => {
    const imported = at(`${other.url}/up`);
    const { url, headers } = await sent(imported, {}, other);
    expect([url, headers.authorization]).toEqual(["/up/a", undefined]);
    expect(imported.warnings).toEqual([expect.stringContaining(other.url)]);
  });

  test.each([
    ["https://api.example.com", "https://upload.example.com", "Bearer shop-key"],
    ["https://api.example.com", "http://upload.example.com", null],
    ["https://shop.co.uk", "https://other.co.uk", null],
    ["https://shop.github.io", "https://other.github.io", null],
  ])("of %s at %s gets the authorization %s", async (base_url, own, expected) => {
    const fetch = async (_url, { headers }) => Response.json(headers.get("authorization"));
    const call = { group: { ...group, base_url }, tool: at(own).tools[0], params: {} };
    expect(await callCustomApi(call, { ...outbound, fetch })).toBe(expected);
  });
});

describe("Swagger 2", () => {
  const rest = {
    swagger: "2.0",
    host: "shop.example.com",
    basePath: "/v1",
    securityDefinitions: { key: { type: "apiKey", in: "header", name: "X-Key" } },
    parameters: { Ids: { name: "ids", in: "query", type: "array", items: { type: "integer" } } },
    definitions: {
      Order: {
        required: ["amount"],
        properties: { amount: { type: "number" }, parent: { $ref: "#/definitions/Order" } },
      },
    },
  };

  test("gives its server, its key, its parameters and its body", async () => {
    const order = { name: "order", in: "body", required: true, schema: { $ref: "#/definitions/Order" } };
    const imported = read(
      { "/orders": { put: { parameters: [order] }, parameters: [{ $ref: "#/parameters/Ids" }] } },
      rest,
    );
    expect(imported).toMatchObject({ base_url: "https://shop.example.com/v1", secret_header: "X-Key" });
    expect(imported.tools[0].input_schema).toMatchObject({ required: ["amount"], $defs: { Order: {} } });
    expect(await sent(imported, { ids: [1, 2], amount: 5 })).toMatchObject({
      url: "/v1/orders?ids=1,2",
      body: '{"amount":5}',
    });
  });

  test("gives a form's fields with their schemas and list formats", async () => {
    const tags = { type: "array", items: { type: "string", enum: ["a", "b"] } };
    const imported = read(
      {
        "/": { post: { parameters: [{ name: "tags", in: "formData", collectionFormat: "pipes", ...tags }] } },
      },
      rest,
    );
    expect(imported.tools[0].input_schema.properties).toEqual({ tags });
    expect((await sent(imported, { tags: ["a", "b"] })).body).toBe("tags=a%7Cb");
  });
});
