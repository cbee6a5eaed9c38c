import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeWithSharedData, sharedPath } from "../../../test/support/shared-data.js";
import { folderWith, fromJsonLines, rulebench, toJsonLines } from "./support/rulebench.js";

const read = (file) => JSON.parse(readFileSync(sharedPath(file), "utf8"));

async function decisionsOf(policy, calls, cwd) {
  const { stdout, stderr } = await rulebench(["check", "--json", "--policy", policy, "--calls", calls], {
    cwd,
  });
  expect(stderr).toBe("");
  return fromJsonLines(stdout);
}

describeWithSharedData("the public cases of memory", () => {
  test("each is decided as expected", { timeout: 180_000 }, async () => {
    const cases = read("cases/memory.json");
    expect(cases.length).toBeGreaterThan(0);
    for (const { name, policy, lines, expect: expected } of cases) {
      const cwd = folderWith({ "policy.json": JSON.stringify(policy), "calls.jsonl": toJsonLines(lines) });
      const decisions = await decisionsOf("policy.json", "calls.jsonl", cwd);
      expect(
        decisions.map(({ effect, rule_id, monitored }) => ({ effect, rule_id, monitored })),
        name,
      ).toEqual(expected);
    }
  });

  test.each([
    ["airline", 76],
    ["retail", 17],
  ])("the %s rules monitor the %i expected calls of the recorded conversations", async (domain, count) => {
    const decisions = await decisionsOf(
      sharedPath(`cases/${domain}.memory.yaml`),
      sharedPath(`data/tau/sessions/${domain}.jsonl`),
      folderWith({}),
    );
    const monitored = decisions.flatMap(({ line, monitored }) => (monitored ? { line, monitored } : []));
    expect(monitored).toEqual(read(`cases/${domain}.memory.expected.json`));
    expect(monitored).toHaveLength(count);
  });
});
