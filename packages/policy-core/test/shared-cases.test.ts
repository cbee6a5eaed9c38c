import { readFileSync } from "node:fs";
import { compilePolicy } from "@rulebench/policy-core";
import { parsePolicy } from "@rulebench/policy-core/yaml";
import { expect, test } from "vitest";
import { describeWithSharedData, sharedPath } from "../../../test/support/shared-data.js";

const read = (file) => readFileSync(sharedPath(file), "utf8");

describeWithSharedData("the public cases", () => {
  test("every case is decided as expected, by each way of asking", async () => {
    const cases = JSON.parse(read("cases/decisions.json"));
    expect(cases.length).toBeGreaterThan(0);
    for (const { name, policy: document, tools, call, expect: expected } of cases) {
      const policy = compilePolicy(document, { tools });
      expect(policy.decide(call), name).toMatchObject(expected);
      expect(policy.explain(call), name).toMatchObject(expected);
      expect(await policy.decideAsync(call), name).toMatchObject(expected);
      expect(await policy.explainAsync(call), name).toMatchObject(expected);
    }
  });

  test("the airline policy blocks 10 of the 2,037 recorded calls", () => {
    const policy = compilePolicy(parsePolicy(read("cases/airline.policy.json")).value);
    const calls = read("data/tau/calls.jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const caller = { user: { id: "u1", role: "member", groups: [] }, source: "chat" };
    expect(calls).toHaveLength(2037);
    expect(calls.filter((call) => !policy.decide({ ...caller, ...call }).allowed)).toHaveLength(10);
  });
});
