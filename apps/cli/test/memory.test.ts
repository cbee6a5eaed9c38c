import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { testMemoryStore } from "../../../packages/policy-core/test/memory/store-contract.js";
import { diskMemory } from "../src/deciding/disk-memory.js";
import { folderWith, fromJsonLines, rulebench, toJsonLines } from "./support/rulebench.js";

describe("the store on disk", () => testMemoryStore(() => diskMemory(folderWith()), { runs: 10 }));

const pay = [{ tool: "pay" }];
const POLICY = {
  version: 1,
  default: "allow",
  memory: {
    paid: { targets: pay, sum: "params.amount", per: "user", within: "1h" },
    orders: { targets: [{ tool: "get" }], last: "result" },
  },
  rules: [
    { id: "cap", effect: "block", targets: pay, conditions: [{ memory: "paid", op: "gt", value: 1000 }] },
    {
      id: "unseen",
      effect: "block",
      monitor: true,
      targets: [{ tool: "send" }],
      conditions: [{ memory: "orders", op: "exists", not: true }],
    },
    {
      id: "said",
      effect: "ask",
      targets: [{ tool: "send" }],
      conditions: [{ path: "to", op: "mentioned_in", value: ["user_messages"], not: true }],
    },
  ],
};

test("hooks that run side by side never pass a cap, and a damaged store is unknown", async () => {
  const cwd = folderWith({ "policy.json": POLICY });
  const hook = async (amount) => {
    const input = JSON.stringify({ session_id: "s1", tool_name: "pay", tool_input: { amount } });
    const { stdout, stderr } = await rulebench(["hook", "claude-code", "--policy", "policy.json"], {
      cwd,
      input,
    });
    return stdout + stderr;
  };
  const answers = await Promise.all([1, 2, 3, 4, 5].map(() => hook(450)));
  expect(answers.sort()).toEqual(["", "", ...Array(3).fill(expect.stringContaining("rule cap"))]);

  const state = join(cwd, ".state");
  for (const file of readdirSync(state, { recursive: true }).filter((name) => name.endsWith(".json")))
    writeFileSync(join(state, file), "{");
  expect(await hook(1)).toContain("is not known");
});

test("check runs memory through a file's calls, outcomes, messages and times", async () => {
  const payment = (time) => ({ tool: "pay", params: { amount: 600 }, time });
  const send = { session: 7, tool: "send", params: { to: "bo@a.example" } };
  const lines = [
    payment("2026-01-05T09:00:00Z"),
    payment(),
    payment("2026-01-05 10:00"),
    send,
    { session: "7", message: { role: "User", text: "Tell bo@a.example." } },
    { session: 7, tool: "get", result: "{}" },
    send,
    payment("yesterday"),
  ];
  const { stdout, stderr } = await rulebench(["check", "--policy", "policy.json", "--json"], {
    cwd: folderWith({ "policy.json": POLICY }),
    input: toJsonLines(lines),
  });
  expect(fromJsonLines(stdout).map(({ line, rule_id, monitored }) => [line, rule_id, monitored])).toEqual([
    [1, null, undefined],
    [2, "cap", undefined],
    [3, null, undefined],
    [4, "said", ["unseen"]],
    [6, null, undefined],
    [7, null, undefined],
    [8, undefined, undefined],
  ]);
  expect(stderr).toContain(':8: "time" must be');
});
