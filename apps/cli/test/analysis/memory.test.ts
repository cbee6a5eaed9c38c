import { expect, test } from "vitest";
import { folderWith, rulebench, toJsonLines } from "../support/rulebench.js";

const policyOf = (value) =>
  JSON.stringify({
    version: 1,
    default: "allow",
    memory: { paid: { sum: "params.amount", per: "user", within: "24h" } },
    rules: [{ id: "cap", effect: "block", conditions: [{ memory: "paid", op: "gt", value }] }],
  });
const pay = (amount, hour) => ({ tool: "pay", params: { amount }, time: `2026-01-05T0${hour}:00:00Z` });
const LINES = [
  { session: "s", message: { role: "user", text: "Pay." }, time: "2026-01-05" },
  pay(1000, 1),
  pay(750, 2),
  pay(500, 3),
];
const FILES = {
  "new.json": policyOf(2000),
  "old.json": policyOf(9000),
  "calls.jsonl": toJsonLines(LINES),
  "newest-first.jsonl": toJsonLines(LINES.toReversed()),
};
const run = (line) => rulebench(line.split(" "), { cwd: folderWith(FILES) });

test("explain shows what was remembered at a line, and the calls that it came from", async () => {
  const { code, stdout } = await run("explain --policy new.json --calls calls.jsonl --line 4");
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /2,250 in the last 24 h, from these 3 calls\s+line 2 {2}pay .* 1000\s+line 3 .* 750\s+this call {2}500/,
  );
  expect((await run("explain --policy new.json --calls calls.jsonl --line 1")).stderr).toContain(
    "is a message",
  );
});

test.each(["calls.jsonl", "newest-first.jsonl"])("replay runs %s oldest first", async (file) => {
  const { stdout, stderr } = await run(`replay --policy new.json --before old.json --calls ${file} --json`);
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).toMatchObject({
    total: 3,
    flipped: 1,
    examples: [{ call: { params: { amount: 500 } } }],
  });
});
