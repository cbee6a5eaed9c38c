import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parsePolicy } from "@rulebench/policy-core/yaml";
import { describe, expect, test } from "vitest";
import { loopbackServer } from "../../../test/support/loopback-server.js";
import { useServer } from "../../../test/support/server.js";
import { connect, filesystemServer, SHOP_POLICY, textOf, toolCall, wire } from "./gateway/support.js";
import { exampleText } from "./support/examples.js";
import { folderWith, fromJsonLines, rulebench } from "./support/rulebench.js";

const server = useServer();
const flagsFor = ({ key }, url = server.url) => ["--url", url, "--key", key];
const hangUp = (_request, response) => response.destroy();
const historyOf = async (admin) => (await admin.ok.get("/tool-calls")).items.toReversed();

test("a write that the gateway refuses shows in Tool History, and the Simulator and check name the same rule", async () => {
  const cwd = folderWith({ "notes/plan.txt": "the plan", "notes/drafts/.keep": "" });
  const path = join(cwd, "notes/plan.txt");
  const policy = parsePolicy(exampleText("filesystem.yaml").replace("/srv", cwd)).value;
  const { admin, addMember, setRules } = await server.workspace();
  await setRules(policy.rules, policy.default);
  const mina = await addMember();

  const client = await connect(flagsFor(mina), filesystemServer(join(cwd, "notes")));
  expect(textOf(await client.callTool({ name: "read_text_file", arguments: { path } }))).toBe("the plan");
  const refusal = await client.callTool({ name: "write_file", arguments: { path, content: "new" } });
  expect(refusal).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("Only the drafts folder") }],
  });
  await client.callTool({ name: "read_text_file", arguments: { path: `${path}.absent` } });
  expect(readFileSync(path, "utf8")).toBe("the plan");

  const made = { pack: client.getServerVersion().name, source: "mcp", user: { id: mina.id } };
  await expect
    .poll(() => historyOf(admin))
    .toMatchObject([
      {
        ...made,
        tool: "read_text_file",
        rule_id: "reading",
        outcome: { status: "succeeded", result: { content: [{ text: "the plan" }] } },
      },
      { ...made, tool: "write_file", effect: "block", rule_id: "writes-outside-drafts" },
      { outcome: { status: "failed", error: expect.stringContaining("ENOENT") } },
    ]);

  const history = await historyOf(admin);
  const { user, tool, pack, source, params } = history[1];
  const simulated = await admin.ok.post("/simulator/tool-call", {
    user_id: user.id,
    tool,
    pack,
    source,
    params,
  });
  expect(simulated.rule_id).toBe("writes-outside-drafts");

  const checked = await rulebench(["check", "--policy", "policy.json", "--json"], {
    cwd: folderWith({ "policy.json": policy }),
    input: await admin.ok.get("/tool-calls/export"),
  });
  expect(checked.stderr).toBe("");
  expect(fromJsonLines(checked.stdout).map(({ rule_id }) => rule_id)).toEqual([
    "reading",
    "writes-outside-drafts",
    "reading",
  ]);
});

describe("the connected gateway", () => {
  test("records what became of calls that were declined, cancelled, too large to keep or never answered", async () => {
    const { admin, setRules } = await server.workspace();
    await setRules(SHOP_POLICY.rules);
    const gateway = wire({ flags: [], env: { RULEBENCH_URL: server.url, RULEBENCH_KEY: admin.key } });
    const reached = (id) =>
      expect.poll(() => readFileSync(join(gateway.folder, "received.log"), "utf8")).toContain(`"id":${id}`);
    await gateway.initialize({ elicitation: {} });

    const { id } = await gateway.request(toolCall(1, "refund"));
    await gateway.request({ jsonrpc: "2.0", id, result: { action: "decline" } });
    gateway.send(toolCall(2, "hang"));
    await reached(2);
    gateway.send({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 2 } });
    await gateway.request(toolCall(3, "report", { length: 5_000_000 }));
    gateway.send(toolCall(4, "hang"));
    await gateway.close();

    expect((await historyOf(admin)).map(({ outcome }) => outcome)).toMatchObject([
      { status: "not_run", error: "It was not approved." },
      { status: "failed", error: expect.stringContaining("cancelled") },
      { status: "succeeded" },
      { status: "failed", error: expect.stringContaining("server stopped") },
    ]);
  });

  test("refuses calls while the service is down, and passes the rest", async () => {
    const gateway = wire({ flags: flagsFor({ key: "any" }, (await loopbackServer(hangUp)).url) });
    expect((await gateway.initialize()).result.serverInfo.name).toBe("shop");
    expect(textOf((await gateway.request(toolCall(1, "get_order"))).result)).toMatch(
      /did not run.*cannot be reached/,
    );
    expect((await gateway.close()).received).toEqual([]);
  });

  test("does not start with a wrong key, or with a service's key and no user", async () => {
    const { addService } = await server.workspace();
    expect(await wire({ flags: flagsFor({ key: "wrong" }) }).ended).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("key"),
    });
    expect(await wire({ flags: flagsFor(await addService()) }).ended).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Add --user"),
    });
  });
});

describe("the connected hook", () => {
  const hook = (flags, tool_name = "Bash", tool_input = { command: "ls" }) =>
    rulebench(["hook", "claude-code", ...flags], {
      input: JSON.stringify({ tool_name, tool_input, cwd: "/app" }),
    });

  test("calls as the key's owner, a named member or a described person", async () => {
    const { admin, addMember, addService, setRules } = await server.workspace();
    await setRules([{ id: "interns", effect: "block", subjects: [{ group: "interns" }] }]);
    const [mina, backend] = [await addMember({ groups: ["interns"] }), await addService()];

    expect(await hook(flagsFor(admin))).toEqual({ code: 0, stdout: "", stderr: "" });
    expect((await hook([...flagsFor(mina), "--agent", "coder"], "mcp__git__push")).stdout).toContain(
      "rule interns",
    );
    expect((await hook([...flagsFor(backend), "--user", mina.id])).stdout).toContain("rule interns");
    expect((await hook([...flagsFor(backend), "--user", "guest", "--group", "interns"])).stdout).toContain(
      "rule interns",
    );
    expect(await hook([...flagsFor(mina), "--user", admin.id])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("only as themselves"),
    });

    expect(await historyOf(admin)).toMatchObject([
      {
        user: { id: admin.id },
        pack: "claude-code",
        tool: "Bash",
        source: "chat",
        cwd: "/app",
        params: { command: "ls" },
      },
      { user: { id: mina.id }, agent: "coder", pack: "git", tool: "push", source: "chat" },
      { user: { id: mina.id } },
      { user: { id: "guest" }, is_member: false },
    ]);
  });

  test("records the outcome that comes in another process, and withholds one that it has no note of", async () => {
    const { admin } = await server.workspace();
    const policy = { version: 1, default: "allow", rules: [], redact: [{ id: "mail", find: ["emails"] }] };
    await admin.ok.put("/tool-rules", { revision: 0, policy });
    const cwd = folderWith();
    const run = (event) =>
      rulebench(["hook", "gemini-cli", ...flagsFor(admin)], {
        cwd,
        input: JSON.stringify({
          session_id: "s1",
          tool_name: "read_file",
          tool_input: { file_path: "a" },
          ...event,
        }),
      });
    const after = { hook_event_name: "AfterTool", tool_response: { llmContent: "Ask bo@a.example" } };

    await run({});
    expect((await run(after)).stdout).toContain("Ask [redacted]");
    expect(await historyOf(admin)).toMatchObject([
      { outcome: { status: "succeeded", redacted_by: ["mail"] } },
    ]);
    expect((await run(after)).stdout).toContain("withheld");
  });

  test("tries the pack names of the workspace's rules", async () => {
    const { admin, setRules } = await server.workspace();
    await setRules([{ id: "found", effect: "block", targets: [{ pack: "git__hub", tool: "push" }] }]);
    expect((await hook(flagsFor(admin), "mcp__git__hub__push")).stdout).toContain("rule found");
  });

  test("leaves masked values in history, which check points out", async () => {
    const { admin } = await server.workspace();
    await hook(flagsFor(admin), "Login", { password: "hunter2" });
    const { stderr } = await rulebench(["check", "--policy", "policy.json"], {
      cwd: folderWith({ "policy.json": SHOP_POLICY }),
      input: await admin.ok.get("/tool-calls/export"),
    });
    expect(stderr).toContain("masked values");
  });

  test.each([
    ["hangs up", hangUp, [], "cannot be reached"],
    ["fails", (_request, response) => response.writeHead(502).end("Bad gateway"), [], "status 502"],
    [
      "is some other program",
      (_request, response) => response.end('{"allowed":true}'),
      [],
      "is not Rulebench",
    ],
    ["never answers", () => {}, ["--timeout", "1"], "no decision within 1 s"],
  ])("refuses the call when the service %s", async (_name, handler, flags, cause) => {
    const { url } = await loopbackServer(handler);
    expect(await hook([...flagsFor({ key: "any" }, url), ...flags])).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });
});
