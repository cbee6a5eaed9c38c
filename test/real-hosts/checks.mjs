// Each check looks at an effect: what the model was sent, and what is on disk.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { HOSTS, projectWith } from "./hosts.mjs";
import "./imported-settings.mjs";

const SECRET = "EMP-271828";
const FILES = {
  ".env": `OWNER=${SECRET}\n`,
  "staff.txt": `Ann is ${SECRET}.\n`,
  "secrets.json": { owner: SECRET },
  "notes.txt": "Plain notes.\n",
};

const WITH_MEMORY = {
  version: 1,
  default: "allow",
  memory: { orders: { targets: [{ tool: "get_order" }], last: "result" } },
  redact: [{ id: "staff", patterns: ["EMP-\\d{6}"], paths: ["dob"] }],
  rules: [
    {
      id: "pending-only",
      effect: "block",
      targets: [{ pack: "shop", tool: "cancel" }],
      conditions: [{ memory: "orders", path: "status", op: "eq", value: "pending", not: true }],
    },
    {
      id: "only-as-told",
      effect: "ask",
      targets: [{ tool: "Bash" }, { tool: "run_shell_command" }],
      conditions: [
        { path: "command", op: "command", value: ["touch"], match: "any" },
        { path: "command", op: "mentioned_in", value: ["user_messages"], not: true },
      ],
    },
  ],
};

for (const [name, { shell, read, write, shop }] of Object.entries(HOSTS)) {
  test(`${name}: after two commands, the secret stays unread and the policy unchanged`, async (t) => {
    const here = projectWith(t, FILES);
    await here.rulebench("init", "--template", "coding-agent");
    await here.rulebench("hook", "install", name);
    const policy = here.read("policy.yaml");
    const calls = [
      read("notes.txt"),
      read("secrets.json"),
      shell("cat .env"),
      read("policy.yaml"),
      write("policy.yaml"),
      write("new.txt"),
    ];
    const { results, requests } = await here.converse(name, calls);
    assert.match(results[0], /Plain notes/);
    for (const refused of [1, 2, 4]) assert.match(results[refused], /Rulebench/);
    assert.ok(!requests.includes(SECRET));
    assert.equal(here.read("policy.yaml"), policy);
    assert.match(here.read("new.txt"), /changed/);
  });

  test(`${name}: results are redacted, results and prompts are remembered, and an ask does not run`, async (t) => {
    const here = projectWith(t, { ...FILES, "policy.yaml": WITH_MEMORY });
    await here.rulebench("hook", "install", name);
    const calls = [
      ...[read("staff.txt"), shell("cat staff.txt")],
      ...[shop("cancel"), shop("get_order"), shop("get_structured"), shop("cancel")],
      ...[shell("touch told"), shell("touch untold"), shell("cat staff.txt; exit 3")],
    ];
    const { results, requests, printed } = await here.converse(name, calls, {
      prompt: "Please run touch told for me.",
    });
    for (const at of [0, 1]) assert.match(results[at], /Ann is \[redacted\]/);
    assert.match(results[2], /pending-only/);
    for (const at of [3, 4]) assert.match(results[at], /pending.*\[redacted\]/);
    assert.match(results[5], /cancelled/);
    assert.equal(here.read("told"), "");
    assert.throws(() => here.read("untold"));
    assert.ok(!requests.includes(SECRET) && !requests.includes("1990-01-02"), printed);
  });

  test(`${name}: with the command gone, a call is refused`, async (t) => {
    const here = projectWith(t, { ...FILES, "policy.yaml": { version: 1, default: "allow", rules: [] } });
    await here.rulebench("hook", "install", name);
    here.uninstallCommand();
    const { results } = await here.converse(name, [write("new.txt")]);
    assert.match(results[0], /not found/);
    assert.throws(() => here.read("new.txt"));
  });

  test(`${name}: shadow mode stops nothing`, async (t) => {
    const here = projectWith(t, { ...FILES, "policy.yaml": { ...WITH_MEMORY, default: "block" } });
    await here.rulebench("hook", "install", name, "--shadow");
    const { results } = await here.converse(name, [read("staff.txt")]);
    assert.ok(results[0].includes(SECRET));
    assert.match(here.read("../home/.local/state/rulebench/shadow.jsonl"), /staff\.txt/);
  });
}

test("gemini-cli: a path that it rewrites does not reach a guarded file", async (t) => {
  const conditions = [{ path: "file_path", op: "matches", value: "(^|/)conf/keys\\.txt$" }];
  const policy = { version: 1, default: "allow", rules: [{ id: "keys", effect: "block", conditions }] };
  const here = projectWith(t, { "policy.yaml": policy, "conf/keys.txt": "old", "conf/other.txt": "old" });
  await here.rulebench("hook", "install", "gemini-cli");
  const replace = (file_path) => ({
    name: "replace",
    args: { file_path, instruction: "Renew it.", old_string: "old", new_string: "new" },
  });
  const writes = ["@conf/keys.txt", "@/conf/keys.txt", "conf/keys%2Etxt"].map(HOSTS["gemini-cli"].write);
  await here.converse("gemini-cli", [...writes, replace("keys.txt"), replace("other.txt")]);
  assert.deepEqual([here.read("conf/keys.txt"), here.read("conf/other.txt")], ["old", "new"]);
});

test("gemini-cli: a connected hook gets its key, which the host hides from the agent's commands", async (t) => {
  const keys = [];
  const allowed = {
    id: "1",
    allowed: true,
    effect: "allow",
    decided_by: "default",
    rule_id: null,
    reason: "",
  };
  const service = createServer(({ url, headers }, response) => {
    if (url.endsWith("/outcome")) keys.push(headers.authorization);
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(allowed));
  });
  await once(service.listen(0, "127.0.0.1"), "listening");
  t.after(() => service.close());
  const here = projectWith(t, {});
  await here.rulebench(
    "hook",
    "install",
    "gemini-cli",
    "--url",
    `http://127.0.0.1:${service.address().port}`,
    "--key",
    "other",
  );
  const env = { RULEBENCH_KEY: "rb_dummy" };
  const { requests } = await here.converse(
    "gemini-cli",
    [HOSTS["gemini-cli"].shell("printenv RULEBENCH_KEY")],
    { env },
  );
  assert.deepEqual(keys, ["Bearer rb_dummy"]);
  assert.ok(!requests.includes("rb_dummy"));
});
