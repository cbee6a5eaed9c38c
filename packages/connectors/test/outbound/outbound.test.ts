import { gzipSync } from "node:zlib";
import { createOutbound, describeFailure } from "@rulebench/connectors";
import { describe, expect, test } from "vitest";
import { loopbackServer } from "../../../../test/support/loopback-server.js";

const allowing = (servers, limits) =>
  createOutbound({ RULEBENCH_OUTBOUND_HOSTS: servers.map((server) => server.host).join(",") }, limits);

const redirectingTo = (location, status = 302) =>
  loopbackServer((_request, response) => response.writeHead(status, { location }).end());

describe("the list of hosts", () => {
  // checkHost only compares names. It connects to nothing.
  const check = (list, host, port) => () =>
    createOutbound({ RULEBENCH_OUTBOUND_HOSTS: list }).checkHost(host, port);

  test.each([
    ["api.example.com", "api.example.com", 8443],
    [" a.example.com,\r\n API.Example.com. ,", "api.example.com", 443],
    ["*.example.com", "eu.api.example.com", 443],
    ["db.example.com:5432", "DB.example.com", 5432],
    ["api.example.com:80", "api.example.com", 80],
    ["https://api.example.com/", "api.example.com", 443],
    ["::1", "[::1]", 80],
    ["[::1]:8080", "::1", 8080],
    ["bücher.example", "xn--bcher-kva.example", 443],
  ])("%j allows %s on port %i", (list, host, port) => {
    expect(check(list, host, port)).not.toThrow();
  });

  test.each([
    ["", "api.example.com", 443],
    ["example.com", "api.example.com", 443],
    ["*.example.com", "example.com", 443],
    ["*.example.com", "notexample.com", 443],
    ["api.example.com:80", "api.example.com", 443],
    ["https://api.example.com", "api.example.com", 80],
    ["example.com", "other.example@example.com", 443],
    ["tmp", "/tmp", 5432],
  ])("%j refuses %s on port %i", (list, host, port) => {
    expect(check(list, host, port)).toThrow("to RULEBENCH_OUTBOUND_HOSTS");
  });

  test.each(["*", "api.*.com", "example.com/v1", "https://example.com/v1", "example.com:port"])(
    "the entry %s is refused at the start",
    (entry) => {
      expect(() => createOutbound({ RULEBENCH_OUTBOUND_HOSTS: entry })).toThrow(`"${entry}" is not a host`);
    },
  );
});

describe("the guarded fetch", () => {
  test("reaches a listed host", async () => {
    const server = await loopbackServer();
    const response = await allowing([server]).fetch(`${server.url}/a`, { method: "POST", body: "hello" });
    expect(await response.json()).toEqual({ ok: true });
    expect(response.url).toBe(`${server.url}/a`);
    expect(server.requests).toMatchObject([{ method: "POST", url: "/a", body: "hello" }]);
  });

  test("sends nothing to a host that is not listed, and says how to add it", async () => {
    const [listed, other] = [await loopbackServer(), await loopbackServer()];
    await expect(allowing([listed]).fetch(other.url)).rejects.toThrow(
      `add ${other.host} to RULEBENCH_OUTBOUND_HOSTS`,
    );
    expect(other.requests).toEqual([]);
  });

  test("does not follow a redirect to a host that is not listed", async () => {
    const other = await loopbackServer();
    const listed = await redirectingTo(other.url);
    await expect(allowing([listed]).fetch(listed.url)).rejects.toThrow(`may not connect to ${other.host}`);
    expect(other.requests).toEqual([]);
  });

  test("carries no credential to another origin", async () => {
    const second = await loopbackServer();
    const first = await redirectingTo(second.url, 307);
    const headers = { authorization: "Bearer one", "x-api-key": "two", "content-type": "text/csv" };
    await allowing([first, second]).fetch(first.url, { method: "PUT", headers, body: "a,b" });
    expect(first.requests[0].headers).toMatchObject(headers);
    expect(second.requests).toMatchObject([
      { method: "PUT", body: "a,b", headers: { "content-type": "text/csv" } },
    ]);
    expect(JSON.stringify(second.requests)).not.toMatch(/Bearer one|two/);
  });

  test("keeps credentials within an origin, and turns a redirected POST into a GET", async () => {
    const server = await loopbackServer((request, response) =>
      request.url === "/" ? response.writeHead(303, { location: "/done" }).end() : { ok: true },
    );
    await allowing([server]).fetch(server.url, { method: "POST", headers: { "x-key": "k" }, body: "b" });
    expect(server.requests[1]).toMatchObject({
      method: "GET",
      url: "/done",
      body: "",
      headers: { "x-key": "k" },
    });
  });

  test("gives up on endless redirects", async () => {
    const server = await redirectingTo("/again");
    await expect(allowing([server]).fetch(server.url)).rejects.toThrow("redirected more than 5 times");
  });

  test("refuses other schemes, and a password in the address without repeating it", async () => {
    const server = await loopbackServer();
    const { fetch } = allowing([server]);
    await expect(fetch("data:text/plain,hello")).rejects.toThrow("starts with http://");
    await expect(fetch(`http://ann:pw@${server.host}`)).rejects.toThrow(/^The address may not hold a user/);
    expect(server.requests).toEqual([]);
  });

  test("stops reading an answer that unpacks past the size limit", async () => {
    const server = await loopbackServer((_request, response) =>
      response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync("a".repeat(50_000))),
    );
    const response = await allowing([server], { maxBytes: 1000 }).fetch(server.url);
    await expect(response.text()).rejects.toThrow("larger than 1,000 bytes");
  });

  test("ends an answer that never finishes", async () => {
    const server = await loopbackServer((_request, response) => void response.write("begun"));
    const reading = allowing([server], { timeoutMs: 200 })
      .fetch(server.url)
      .then((response) => response.text());
    await expect(reading).rejects.toThrow("did not answer within 0.2 s");
  });

  test("stops when its caller does", async () => {
    const caller = new AbortController();
    const server = await loopbackServer(() => caller.abort(new Error("stopped")));
    await expect(allowing([server]).fetch(server.url, { signal: caller.signal })).rejects.toThrow("stopped");
  });

  test("says why a host could not be reached", async () => {
    const server = await loopbackServer((request) => void request.socket.resetAndDestroy());
    await expect(allowing([server]).fetch(server.url)).rejects.toThrow(
      `Could not reach ${server.host}: ECONNRESET`,
    );
  });
});

describe("secrets", () => {
  const outbound = createOutbound({
    RULEBENCH_SECRET_SHOP: 'k3y/"+value\n',
    RULEBENCH_SECRET_PEM: "line one\nline two",
    RULEBENCH_SECRET_BLANK: "",
    RULEBENCH_ADMIN_KEY: "not for tools",
  });

  test("go out as a bearer token, or in the header that the connection names", () => {
    const secret = "RULEBENCH_SECRET_SHOP";
    expect(outbound.credentials({ secret })).toEqual({ authorization: 'Bearer k3y/"+value' });
    expect(outbound.credentials({ secret, secret_header: "X-Key" })).toEqual({ "X-Key": 'k3y/"+value' });
    expect(outbound.credentials({})).toEqual({});
  });

  test("are only the variables called RULEBENCH_SECRET_* that are set", () => {
    expect(outbound.secretNames).toEqual(["RULEBENCH_SECRET_PEM", "RULEBENCH_SECRET_SHOP"]);
    expect(() => outbound.secret("RULEBENCH_ADMIN_KEY")).toThrow("starts with RULEBENCH_SECRET_");
    expect(() => outbound.secret("RULEBENCH_SECRET_BLANK")).toThrow("RULEBENCH_SECRET_BLANK is not set");
  });

  test("that cannot be a header are refused by name", () => {
    expect(() => outbound.credentials({ secret: "RULEBENCH_SECRET_PEM" })).toThrow(
      /^RULEBENCH_SECRET_PEM holds characters that cannot be sent in a header\.$/,
    );
  });

  test("are hidden in keys and values, also when quoted or URL-encoded", () => {
    const secret = outbound.secret("RULEBENCH_SECRET_SHOP");
    const echo = { [secret]: [`?t=${encodeURIComponent(secret)}`, JSON.stringify(secret), 1, null] };
    expect(outbound.hideSecrets(echo)).toEqual({ "[secret]": ["?t=[secret]", '"[secret]"', 1, null] });
  });

  test("are hidden when they come back as a number, or without their scheme", () => {
    const { hideSecrets } = createOutbound({
      RULEBENCH_SECRET_A: "480913",
      RULEBENCH_SECRET_B: "Basic YTpi",
    });
    expect(hideSecrets([480913, 7, "Bad login: YTpi"])).toEqual(["[secret]", 7, "Bad login: [secret]"]);
  });

  test("are hidden before a long failure is cut short", () => {
    const error = new Error(`${"x".repeat(1995)}${outbound.secret("RULEBENCH_SECRET_SHOP")}`);
    expect(describeFailure(error, outbound.hideSecrets)).toMatch(/x\[secr…$/);
  });
});
