import { setTimeout as sleep } from "node:timers/promises";
import { auth } from "@modelcontextprotocol/sdk/client/auth.js";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { apiClient } from "../../../../test/support/api-client.js";
import {
  browserWithCookies,
  signingInClient,
  startOidcProvider,
} from "../../../../test/support/oidc-provider.js";
import { startServer, useServer } from "../../../../test/support/server.js";

const provider = await startOidcProvider();
afterAll(provider.close);
const server = useServer({ env: { ...provider.env, RULEBENCH_OIDC_CREATE_MEMBERS: "true" } });

const admin = {};
beforeAll(async () => {
  Object.assign(admin, (await server.workspace()).admin);
});
beforeEach(() => {
  provider.person = {
    sub: crypto.randomUUID(),
    name: "Mina Ito",
    email: "mina@example.com",
    groups: ["support"],
  };
  provider.tokens = { format: "jwt", seconds: 600 };
});

const memberNow = async () =>
  (await admin.ok.get("/members")).items.find(({ subject }) => subject === provider.person.sub);

async function signIn({
  url = server.url,
  query = "",
  change = (each) => each,
  browser = browserWithCookies(),
} = {}) {
  const end = await browser.go(`${url}/api/v1/session/sso/start${query}`, (each) =>
    each.origin === url && !each.pathname.startsWith("/api/") ? undefined : change(each),
  );
  return { ...end, me: await apiClient(url, { cookie: browser.cookie() }).get("/me") };
}

async function tokenFor(path) {
  const client = signingInClient();
  const serverUrl = server.url + path;
  await auth(client, { serverUrl });
  await auth(client, { serverUrl, authorizationCode: client.kept.code });
  return client.kept.tokens;
}

function ping(path, token, url = server.url) {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  return fetch(url + path, { method: "POST", headers, body: '{"jsonrpc":"2.0","id":1,"method":"ping"}' });
}

describe("in a browser", () => {
  test("a member is made at first sign-in, and the groups that the claim named follow it", async () => {
    const { me, url } = await signIn({ query: "?next=/approvals" });
    expect(url).toBe(`${server.url}/approvals`);
    expect(me.body).toMatchObject({ name: "Mina Ito", role: "member", groups: ["support"] });
    await admin.ok.post("/groups", { name: "on-call", member_ids: [me.body.id] });

    provider.person = { ...provider.person, groups: ["finance", "bad*name"] };
    expect((await signIn()).me.body).toMatchObject({ id: me.body.id, groups: ["finance", "on-call"] });
    provider.person = { ...provider.person, groups: undefined };
    expect((await signIn()).me.body.groups).toEqual(["on-call"]);

    expect((await admin.ok.get("/changes?kind=member")).items[0]).toMatchObject({
      actor: { kind: "sign_on" },
      after: { groups: ["on-call"] },
    });
  });

  test("an e-mail address finds nobody: a member is linked by an admin, or by themselves once signed in", async () => {
    const omar = await admin.ok.post("/members", { name: "Omar", email: "omar@example.com", role: "admin" });
    provider.person = { sub: "takes-the-address", email: "omar@example.com", email_verified: true };
    expect((await signIn()).me.body).toMatchObject({
      role: "member",
      id: expect.not.stringMatching(omar.id),
    });
    expect((await admin.patch(`/members/${omar.id}`, { subject: "takes-the-address" })).status).toBe(409);

    provider.person = { sub: "omar" };
    expect((await signIn({ query: "?link=true" })).status).toBe(401);
    const { path } = await admin.ok.post(`/members/${omar.id}/sign-in-link`);
    const reply = await server.anonymous.post("/session", { token: path.split("=")[1] });
    const browser = browserWithCookies();
    browser.cookies.set(...reply.headers.get("set-cookie").split(";")[0].split("="));
    await signIn({ query: "?link=true", browser });

    expect((await signIn()).me.body).toMatchObject({ id: omar.id, role: "admin" });
  });

  test.each([
    ["state", "/callback", "state"],
    ["issuer", "/callback", "iss"],
    ["nonce", "/auth", "nonce"],
  ])("a wrong %s fails", async (_name, step, parameter) => {
    const { status, me } = await signIn({
      change(url) {
        if (url.pathname.endsWith(step)) url.searchParams.set(parameter, "http://127.0.0.1/other");
        return url;
      },
    });
    expect([status, me.status, await memberNow()]).toEqual([401, 401, undefined]);
  });

  test("one that starts at another name for the server moves to its own, and only its workspace offers it", async () => {
    const { headers } = await server.app.inject({
      url: "/api/v1/session/sso/start?next=/keys",
      headers: { host: "localhost" },
    });
    expect(headers.location).toMatch(/^http:\/\/127.0.0.1:\d+\/api\/v1\/session\/sso\/start\?next=%2Fkeys/);
    const other = (await server.workspace()).admin;
    expect([(await admin.ok.get("/me")).has_sign_on, (await other.ok.get("/me")).has_sign_on]).toEqual([
      true,
      false,
    ]);
  });

  test("an answer that another browser asked for fails, as does the provider's no", async () => {
    const { url } = await signIn({
      change: (each) => (each.pathname.endsWith("/callback") ? undefined : each),
    });
    expect((await browserWithCookies().go(url)).status).toBe(401);
    provider.person = undefined;
    expect((await signIn()).text).toContain("did not let you in");
  });

  test.each(["//elsewhere.example/a", "https://elsewhere.example//a", "/\\elsewhere.example"])(
    "it never goes on to %s",
    async (next) => {
      const stayHere = (each) => (each.hostname === "127.0.0.1" ? each : undefined);
      const { url } = await signIn({ query: `?next=${encodeURIComponent(next)}`, change: stayHere });
      expect(new URL(url).origin).toBe(server.url);
    },
  );
});

describe("at the hosted gateway", () => {
  test("a 401 points to metadata that names the provider", async () => {
    const challenge = (await ping("/mcp/my%20pack")).headers.get("www-authenticate");
    const metadata = await fetch(/resource_metadata="(.*)"/.exec(challenge)[1]);
    expect(await metadata.json()).toMatchObject({
      resource: `${server.url}/mcp/my%20pack`,
      authorization_servers: [provider.issuer],
    });
  });

  test.each(["jwt", "opaque"])(
    "a token (%s) must be made for it, and must not have expired",
    async (format) => {
      provider.tokens.format = format;
      const { access_token, id_token } = await tokenFor("/mcp");
      expect((await ping("/mcp", access_token)).status).toBe(200);
      expect(await memberNow()).toMatchObject({ name: "Mina Ito", groups: ["support"] });
      expect(
        (await apiClient(server.url, { authorization: `Bearer ${access_token}` }).get("/me")).status,
      ).toBe(401);

      const forOnePack = (await tokenFor("/mcp/shop")).access_token;
      provider.tokens = { format, seconds: 600, audience: "https://elsewhere.example/mcp" };
      const forAnother = (await tokenFor("/mcp")).access_token;
      provider.tokens = { format, seconds: 1 };
      const expired = (await tokenFor("/mcp")).access_token;
      await sleep(1100);

      for (const token of [id_token, forOnePack, forAnother, expired, `${access_token.slice(0, -4)}AAAA`]) {
        const { status, headers } = await ping("/mcp", token);
        expect([status, headers.get("www-authenticate")]).toEqual([
          401,
          expect.stringContaining("invalid_token"),
        ]);
      }
    },
  );

  test("another issuer's token fails, though it names our audience and a member's subject", async () => {
    await signIn();
    const other = await startOidcProvider();
    onTestFinished(other.close);
    other.person = provider.person;
    const client = signingInClient();
    const metadata = {
      resource: `${server.url}/mcp`,
      authorization_servers: [other.issuer],
      scopes_supported: ["openid"],
    };
    const fetchFn = async (url, init) =>
      String(url).startsWith(server.url) ? Response.json(metadata) : fetch(url, init);
    await auth(client, { serverUrl: metadata.resource, fetchFn });
    await auth(client, { serverUrl: metadata.resource, fetchFn, authorizationCode: client.kept.code });

    expect((await ping("/mcp", client.kept.tokens.access_token)).status).toBe(401);
  });

  test("an older token does not bring back a group", async () => {
    const older = (await tokenFor("/mcp")).access_token;
    await ping("/mcp", older);
    await sleep(1100);
    provider.person = { ...provider.person, groups: [] };
    await signIn();

    expect((await ping("/mcp", older)).status).toBe(200);
    expect((await memberNow()).groups).toEqual([]);
  });
});

test("a removed member fails in both, and is not made again, until an admin adds their subject", async () => {
  const { access_token } = await tokenFor("/mcp");
  await admin.ok.delete(`/members/${(await signIn()).me.body.id}`);

  expect([(await ping("/mcp", access_token)).status, (await signIn()).status, await memberNow()]).toEqual([
    403,
    403,
    undefined,
  ]);

  const { id } = await admin.ok.post("/members", { name: "Mina", subject: provider.person.sub });
  expect((await signIn()).me.body).toMatchObject({ id, groups: ["support"] });
});

test("by default nobody is made a member, and keys work while the provider is down", async () => {
  const own = await startOidcProvider();
  own.person = provider.person;
  const strict = await startServer({ env: own.env });
  onTestFinished(strict.stop);
  const { key } = (await strict.workspace()).admin;

  expect(await signIn({ url: strict.url })).toMatchObject({
    status: 403,
    text: expect.stringContaining(own.person.sub),
  });
  await own.close();
  expect([
    (await ping("/mcp", key, strict.url)).status,
    (await ping("/mcp", "opaque", strict.url)).status,
  ]).toEqual([200, 503]);
});

test.each([
  [{ RULEBENCH_OIDC_ISSUER: "https://login.example.com" }, "RULEBENCH_OIDC_CLIENT_ID"],
  [{ ...provider.env, RULEBENCH_OIDC_ISSUER: "http://login.example.com" }, "RULEBENCH_OIDC_ISSUER must be"],
  [{ ...provider.env, RULEBENCH_OIDC_CREATE_MEMBERS: "some" }, "true or false"],
])("a wrong setting stops start-up (%#)", async (env, message) => {
  await expect(startServer({ env, database: { env: {} } })).rejects.toThrow(message);
});
