import { afterAll, beforeAll, expect, test } from "vitest";
import { callerWith } from "../../../../test/support/api-client.js";
import { startModelServer } from "../../../../test/support/model-server.js";
import { useServer } from "../../../../test/support/server.js";
import { furnish, judgeOrAgent, MARK, SIGN_ON } from "./furnish.js";
import { addressOf, bodyOf, OPERATIONS } from "./operations.js";

const model = await startModelServer(judgeOrAgent);
afterAll(() => model.close());
const server = useServer({ env: { ...model.env("gemini"), ...SIGN_ON }, worker: true });

const GUARDED = OPERATIONS.filter(({ permission }) => permission !== "public");
const ROLES_BY_PERMISSION = {
  any: ["member", "service"],
  member: ["member"],
  admin_or_service: ["service"],
  admin: [],
};

const owner = {};
beforeAll(async () => {
  Object.assign(owner, await server.workspace());
  owner.ids = await furnish(owner, server.anonymous);
});

/** Sends the request that would work for the workspace's own admin. */
async function send(caller, operation, { ids, admin } = owner) {
  return caller.request(operation.method, addressOf(operation, ids), await bodyOf(operation, ids, admin));
}

/** All that the admin can read, but for what depends on the time. */
async function everythingReadable() {
  const reads = GUARDED.filter(({ method, path }) => method === "GET" && path !== "/tool-calls/summary");
  const replies = await Promise.all(
    reads.map((operation) => owner.admin.ok.get(addressOf(operation, owner.ids))),
  );
  return JSON.parse(JSON.stringify(replies, (key, value) => (key === "last_used_at" ? undefined : value)));
}

test("only signing in is public", () => {
  expect(
    OPERATIONS.filter(({ permission }) => permission === "public")
      .map(({ name }) => name)
      .sort(),
  ).toEqual([
    "DELETE /session",
    "GET /session",
    "GET /session/sso",
    "GET /session/sso/callback",
    "GET /session/sso/start",
    "POST /session",
    "PUT /session/workspace",
  ]);
});

test("every other route refuses no key, an unknown key and a revoked key", async () => {
  const revoked = await owner.addService();
  await owner.admin.ok.delete(`/keys/${revoked.id}`);

  for (const caller of [server.anonymous, callerWith(server.url, "rbk_unknown"), revoked]) {
    for (const operation of GUARDED)
      expect.soft((await send(caller, operation)).status, operation.name).toBe(401);
  }
});

test("every route refuses a role that it does not name", async () => {
  const callers = { member: await owner.addMember({ name: "Omar" }), service: await owner.addService() };
  const before = await everythingReadable();

  for (const [role, caller] of Object.entries(callers)) {
    for (const operation of GUARDED.filter(
      ({ permission }) => !ROLES_BY_PERMISSION[permission].includes(role),
    )) {
      expect.soft((await send(caller, operation)).status, `${operation.name} as a ${role}`).toBe(403);
    }
  }
  expect(await everythingReadable()).toEqual(before);
});

test("a read-only key reads and previews, and can neither change anything nor sign in", async () => {
  const { key } = await owner.admin.ok.post("/keys", {
    name: "CI",
    member_id: owner.admin.id,
    read_only: true,
  });
  const previews = [];
  for (const operation of GUARDED) {
    const isRefused = (await send(callerWith(server.url, key), operation)).status === 403;
    if (operation.method === "GET") expect.soft(isRefused, operation.name).toBe(false);
    else if (!isRefused) previews.push(operation.path);
  }
  expect(previews.sort()).toEqual([
    "/decisions",
    "/evaluate",
    "/hidden-tools",
    "/playground/evaluate",
    "/replays",
    "/search/fulltext",
    "/simulator/resource-access",
    "/simulator/tool-call",
    "/tool-rules/preview",
  ]);
  expect((await server.anonymous.post("/session", { key })).status).toBe(403);
  await expect.poll(async () => (await owner.admin.ok.get("/replays")).items[0].status).toBe("done");
});

test("a member with no grant reaches no agent, pack, tool, grant or call of someone else's", async () => {
  const member = await owner.addMember({ name: "Omar" });
  const before = await everythingReadable();

  for (const operation of GUARDED.filter(({ path }) =>
    /^\/(grants|(agents|packs|tools|tool-calls|approvals)\/\{)/.test(path),
  )) {
    expect.soft([403, 404], operation.name).toContain((await send(member, operation)).status);
  }
  expect(await everythingReadable()).toEqual(before);
});

test("another workspace's admin finds nothing by our ids, sees none of our data and changes none", async () => {
  const { admin } = await server.workspace();
  const before = await everythingReadable();

  for (const operation of GUARDED) {
    // Revisions are numbered, and sessions named, in each workspace, so the stranger has their own.
    const takesOurId =
      (operation.path.includes("{") && !/\{revision\}|^\/sessions/.test(operation.path)) ||
      operation.path === "/grants";
    const address = addressOf(operation, owner.ids);
    const body = await bodyOf(operation, owner.ids, owner.admin);
    const reply = await admin.request(operation.method, address, body);
    const { members, groups, packs, rules } = owner.ids;
    const sentOurId = [members, groups, packs, rules].some((id) => JSON.stringify(body)?.includes(`"${id}"`));

    if (takesOurId) expect.soft(reply.status, operation.name).toBe(404);
    else if (sentOurId) expect.soft([403, 404, 422], operation.name).toContain(reply.status);
    else expect.soft(JSON.stringify(reply.body), operation.name).not.toContain(MARK);
  }
  expect(await everythingReadable()).toEqual(before);
});

const nested = (depth) => `${'{"a":['.repeat(depth)}${"]}".repeat(depth)}`;
const ODD_JSON = [
  ...[
    null,
    true,
    -1,
    1.5,
    1e18,
    "",
    "text",
    "a\u0000b",
    "\ud800",
    "'\"\\%_;--",
    [],
    [null],
    ["a\u0000"],
    {},
    { "\u0000": "\ud800" },
  ].map((value) => JSON.stringify(value)),
  JSON.stringify(
    Array.from({ length: 1500 }, (_, index) => String.fromCodePoint(0x4e00 + ((index * 7919) % 20_000))).join(
      "",
    ),
  ),
  nested(40),
  nested(5000),
];
const ODD_TEXT = [
  "%00",
  "%ED%A0%80",
  "-1",
  "1.5",
  "99999999999999999999",
  "'%22%5C%25",
  "0000-00-00T00:00:60Z",
  "0000-01-01T00:00:00Z",
  "9999-12-31T23:59:60Z",
  "x".repeat(3000),
];

/** For each place in the body and each odd value, a function that gives the JSON text. Most are never asked. */
function* oddBodies(body, schema) {
  const HOLE = "the odd value goes here";
  function* withHole(value) {
    yield HOLE;
    if (typeof value !== "object" || value === null) return;
    for (const key of Object.keys(value)) {
      for (const inner of withHole(value[key]))
        yield Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: inner });
    }
  }
  const leftOut = Object.keys(schema.properties ?? {}).filter((key) => !(key in body));
  for (const holed of [...withHole(body), ...leftOut.map((key) => ({ ...body, [key]: HOLE }))]) {
    for (const odd of ODD_JSON) yield () => JSON.stringify(holed).replace(`"${HOLE}"`, () => odd);
  }
}

function* oddAddresses(operation, ids) {
  const address = addressOf(operation, ids);
  for (const odd of ODD_TEXT) {
    for (const name of operation.queryNames) {
      const [path, query = ""] = address.split("?");
      yield `${path}?${[...query.split("&").filter((pair) => pair && !pair.startsWith(`${name}=`)), `${name}=${odd}`].join("&")}`;
    }
    for (const [index, part] of operation.path.split("/").entries()) {
      if (part.startsWith("{")) yield address.split("/").with(index, odd).join("/");
    }
  }
}

test("no route answers 500 to wrong types, U+0000, lone surrogates or deep nesting, in any place", {
  timeout: 600_000,
}, async () => {
  const workspace = await server.workspace();
  const ids = await furnish(workspace, server.anonymous);
  const headers = { "x-api-key": workspace.admin.key, "content-type": "application/json" };
  const failures = [];
  let sent = 0;

  async function attempt({ name, method }, address, payload) {
    const reply = await server.app.inject({ method, url: `/api/v1${address}`, headers, payload });
    sent++;
    if (reply.statusCode === 500)
      failures.push(`${name}: ${address.slice(0, 120)} ${payload?.slice(0, 300)}`);
    return reply.statusCode;
  }

  for (const operation of OPERATIONS) {
    const freshBody = () => bodyOf(operation, ids, workspace.admin);
    for (const address of oddAddresses(operation, ids))
      await attempt(operation, address, JSON.stringify(await freshBody()));
    if (!operation.bodySchema) continue;
    // A request that worked has used up its name or revision, so the rest are made from a fresh body.
    let texts = [...oddBodies(await freshBody(), operation.bodySchema)];
    for (let index = 0; index < texts.length; index++) {
      const status = await attempt(operation, addressOf(operation, ids), texts[index]());
      if (status < 300) texts = [...oddBodies(await freshBody(), operation.bodySchema)];
    }
  }

  expect(failures).toEqual([]);
  expect(sent).toBeGreaterThan(5000);
});

// It shows that the refusals above are owed to the caller, and not to a faulty request.
test("the workspace's own admin is refused none of those requests", async () => {
  const expected = {
    "POST /classifiers/run": 403,
    "DELETE /workspace": 422,
    "POST /packs/{id}/refresh": 422,
  };

  // Saving other rules empties memory, so its routes go first.
  const isMemory = ({ path }) => Number(path.startsWith("/memory"));
  for (const operation of GUARDED.toSorted((a, b) => isMemory(b) - isMemory(a))) {
    const { status, body } = await send(owner.admin, operation);
    // A conflict, or an answer that the scripted model does not have, comes after every check of the caller.
    const got = status < 300 || status === 409 || status === 502 ? "let in" : status;
    expect
      .soft(got, `${operation.name} ${JSON.stringify(body).slice(0, 200)}`)
      .toBe(expected[operation.name] ?? "let in");
  }
  await owner.admin.ok.delete("/workspace?name=Test workspace");
});
