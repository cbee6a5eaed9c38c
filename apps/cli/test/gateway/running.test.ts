import { renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, fromJsonLines, rulebench } from "../support/rulebench.js";
import { SHOP_POLICY, textOf, toolCall, wire } from "./support.js";

const request = (method, params) => ({ jsonrpc: "2.0", id: method, method, params });
const only = (rule) => ({
  version: 1,
  default: "allow",
  rules: [{ id: "the-rule", effect: "block", ...rule }],
});

test("an edited policy decides the very next call, and a broken edit keeps the last good one", async () => {
  const gateway = wire();
  const file = join(gateway.folder, "policy.yaml");
  const getOrder = async () => textOf((await gateway.request(toolCall(1, "get_order"))).result);
  await gateway.initialize();
  expect(await getOrder()).toBe("ran");

  writeFileSync(file, JSON.stringify(only({})));
  expect(await getOrder()).toContain("rule the-rule");

  const breakages = [
    () => writeFileSync(file, "version: 1\ndefault: alow\nrules: []\n"),
    () => writeFileSync(file, ""),
    () => writeFileSync(file, JSON.stringify(only({ subjects: [{ group: "interns" }] }))),
    () => rmSync(file),
  ];
  for (const breakIt of breakages) {
    breakIt();
    expect(await getOrder()).toContain("rule the-rule");
  }

  writeFileSync(`${file}.new`, JSON.stringify(SHOP_POLICY));
  renameSync(`${file}.new`, file);
  expect(await getOrder()).toBe("ran");

  const { stderr } = await gateway.close();
  expect(stderr).toContain("policy.yaml:2:1: default:");
  expect(stderr.match(/last good policy stays/g)).toHaveLength(breakages.length);
});

test("the flags say who is calling, and the source is mcp", async () => {
  const policy = only({
    subjects: [{ user: "ann", role: "admin", group: "ops", agent: "helper" }],
    sources: ["mcp"],
  });
  const caller = [
    "--user",
    "ann",
    "--role",
    "admin",
    "--group",
    "ops",
    "--group",
    "sales",
    "--agent",
    "helper",
  ];
  const gateway = wire({ policy, flags: ["--policy", "policy.yaml", ...caller] });
  await gateway.initialize();
  expect(textOf((await gateway.request(toolCall(1, "get_order"))).result)).toContain("rule the-rule");
});

test.each([
  ["a policy with subjects and no user", ["--policy", "subjects.json", "--", "node"], "Add --user"],
  ["a broken policy", ["--policy", "broken.yaml", "--", "node"], "broken.yaml:1:1"],
  ["neither a policy nor a service", ["--", "node"], "--policy, or the service with --url"],
  ["both", ["--policy", "good.json", "--url", "http://127.0.0.1:1", "--", "node"], "not both"],
  ["no server", ["--policy", "good.json"], "its command after --, or its address with --upstream"],
  [
    "a server that is not there",
    ["--policy", "good.json", "--", "./absent"],
    "Cannot start ./absent: no such file",
  ],
])("the gateway does not start with %s", async (_name, args, message) => {
  const cwd = folderWith({
    "good.json": SHOP_POLICY,
    "broken.yaml": "{}",
    "subjects.json": only({ subjects: [{ group: "ops" }] }),
  });
  expect(await rulebench(["gateway", ...args], { cwd })).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("the server gets the environment, but not the service's key", async () => {
  const gateway = wire({ env: { RULEBENCH_KEY: "ours", SHOP_TOKEN: "theirs" } });
  const { names } = (await gateway.request(request("environment"))).result;
  expect(names).toContain("SHOP_TOKEN");
  expect(names).not.toContain("RULEBENCH_KEY");
});

test("when the server fails, the gateway says so and ends without waiting for the client", async () => {
  const gateway = wire();
  gateway.send(request("exit", { code: 3 }));
  expect(await gateway.ended).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("exited with code 3"),
  });
});

test("everything that the server says before it stops reaches the client", async () => {
  const gateway = wire({ flags: ["--policy", "policy.yaml", "--pack", "shop"] });
  for (let id = 0; id < 40; id++) gateway.send(toolCall(id, "report", { length: 100_000 }));
  const { stdout, code } = await gateway.close();
  expect(fromJsonLines(stdout).map(({ id }) => id)).toEqual([...Array(40).keys()]);
  expect(code).toBe(0);
});

test("SIGTERM ends a server that would not stop when its input closed", async () => {
  const gateway = wire();
  const { pid } = (await gateway.request(request("environment"))).result;
  await gateway.request(request("linger"));
  gateway.child.kill("SIGTERM");
  expect((await gateway.ended).code).toBe(0);
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
});
