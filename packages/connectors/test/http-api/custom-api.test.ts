import { callCustomApi, checkApiRequest, createOutbound } from "@rulebench/connectors";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loopbackServer } from "../../../../test/support/loopback-server.js";

async function setUp(request, { answer, group, required } = {}) {
  const server = await loopbackServer(answer);
  const outbound = createOutbound({
    RULEBENCH_OUTBOUND_HOSTS: server.host,
    RULEBENCH_SECRET_SHOP: "shop-key",
  });
  const tool = { request, input_schema: { type: "object", required } };
  const call = (params = {}) =>
    callCustomApi({ group: { base_url: `${server.url}/v1/`, ...group }, tool, params }, outbound);
  const sent = async (params) => {
    await call(params);
    return server.requests.at(-1);
  };
  return { call, sent, requests: server.requests };
}

describe("a Custom API's request", () => {
  test("fills the path of a GET, and puts the other parameters in the query", async () => {
    const { sent } = await setUp({ method: "GET", path: "/orders/{id}?v=2" });
    const { url, body } = await sent({ id: 7, tag: ["a", "b"], where: { paid: false }, absent: null });
    expect(decodeURIComponent(url)).toBe("/v1/orders/7?v=2&tag=a&tag=b&where[paid]=false");
    expect(body).toBe("");
  });

  test("sends the other parameters of a POST as JSON, with their types", async () => {
    const request = {
      method: "POST",
      path: "/orders/{id}",
      query_params: ["dry"],
      header_params: ["X-Trace"],
    };
    const { sent } = await setUp(request, { group: { secret: "RULEBENCH_SECRET_SHOP" } });
    expect(await sent({ id: "a", dry: true, "X-Trace": 5, amount: 5, code: "5", note: null })).toMatchObject({
      method: "POST",
      url: "/v1/orders/a?dry=true",
      headers: { "x-trace": "5", "content-type": "application/json", authorization: "Bearer shop-key" },
      body: '{"amount":5,"code":"5","note":null}',
    });
  });

  test("can send a form, or one parameter as the whole body", async () => {
    const form = await setUp({ method: "POST", path: "", body_format: "form" });
    expect((await form.sent({ note: "a&b=c", items: [{ sku: "x" }] })).body).toBe(
      "note=a%26b%3Dc&items%5B0%5D%5Bsku%5D=x",
    );
    const whole = await setUp({ method: "DELETE", path: "/tags", body_param: "tags" });
    expect((await whole.sent({ tags: ["a"] })).body).toBe('["a"]');
  });

  test("keeps any text inside its own path segment and query value", async () => {
    const { sent } = await setUp({ method: "GET", path: "/orders/{id}/items?fixed={fixed}" });
    const piece = fc.constantFrom(
      "/",
      "\\",
      "..",
      "?",
      "#",
      "&x=",
      "%2e",
      "%",
      "{id}",
      "$&",
      " ",
      "\n",
      "é",
      "@",
    );
    const text = fc.array(piece, { minLength: 2, maxLength: 5 }).map((pieces) => pieces.join(""));
    const property = fc.asyncProperty(text, async (value) => {
      const [path, query] = (await sent({ id: value, fixed: value, q: value })).url.split("?");
      expect(path.split("/").map(decodeURIComponent)).toEqual(["", "v1", "orders", value, "items"]);
      expect([...new URLSearchParams(query)]).toEqual([
        ["fixed", value],
        ["q", value],
      ]);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("keeps the group's secret when a parameter has its header's name", async () => {
    const group = { secret: "RULEBENCH_SECRET_SHOP", secret_header: "X-Key" };
    const { sent } = await setUp({ method: "GET", path: "/", header_params: ["x-key"] }, { group });
    expect((await sent({ "x-key": "another" })).headers["x-key"]).toBe("shop-key");
  });

  test.each([
    [{ id: ".." }, "would name another address"],
    [{ id: "." }, "would name another address"],
    [{ id: "" }, "would name another address"],
    [{ id: null }, "id is missing"],
    [{ id: { a: 1 } }, "id must be text"],
    [{ id: "\ud800" }, "id must be text"],
    [{ id: "a", "X-Note": "one\r\nX-Other: two" }, "one line of ASCII"],
    [{ id: "a", scope: "all" }, "already sets scope"],
    [{}, "id is missing"],
  ])("is not sent with %j", async (params, message) => {
    const request = { method: "DELETE", path: "/orders/{id}?scope=own", header_params: ["X-Note"] };
    const { call, requests } = await setUp(request, { required: ["id"] });
    await expect(call(params)).rejects.toThrow(message);
    expect(requests).toEqual([]);
  });

  test.each([
    [{ method: "GET", path: "https://other.example.com/" }, "must start with /"],
    [{ method: "GET", path: ".other.example.com" }, "must start with /"],
    [{ method: "GET", path: "/%2E./admin" }, "above the base URL"],
    [{ method: "GET", path: "/orders/{id" }, "each { needs its }"],
    [{ method: "GET", path: "/orders/{order}" }, "parameter order, which the input schema does not have"],
    [{ method: "GET", path: "/", body_param: "id" }, "cannot have a body"],
    [{ method: "GET", path: "/", header_params: ["Host"] }, "may not set the header Host"],
  ])("%j is refused when it is saved", (request, message) => {
    expect(() => checkApiRequest(request, { properties: { id: {}, Host: {} } })).toThrow(message);
  });
});

describe("a Custom API's answer", () => {
  async function answerTo(status, type, body) {
    const answer = (_request, response) => response.writeHead(status, { "content-type": type }).end(body);
    return (await setUp({ method: "GET", path: "/" }, { answer })).call();
  }

  test("is JSON or text, as its content type says, and null when empty", async () => {
    expect(await answerTo(200, "application/vnd.api+json; charset=utf-8", '{"risk":0.5}')).toEqual({
      risk: 0.5,
    });
    expect(await answerTo(200, "text/plain", "42")).toBe("42");
    expect(await answerTo(204, "application/json", "")).toBeNull();
  });

  test("is a failure when its status or its JSON is bad", async () => {
    await expect(answerTo(422, "text/plain", "No such order")).rejects.toThrow("HTTP 422. No such order");
    await expect(answerTo(200, "application/json", '{"risk":')).rejects.toThrow("but it is not");
    const deep = "[".repeat(5000) + "]".repeat(5000);
    await expect(answerTo(200, "application/json", deep)).rejects.toThrow("nested more than 100 levels");
  });
});
