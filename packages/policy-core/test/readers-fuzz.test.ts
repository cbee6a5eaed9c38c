// The readers that we wrote get good input with small random faults in it. Each must refuse in its own way, or go on.
import { readFileSync } from "node:fs";
import { compilePolicy, parseDuration, parsePath, parseTime, redactOutcome } from "@rulebench/policy-core";
import { couldRun } from "@rulebench/policy-core/analysis";
import { mask } from "@rulebench/policy-core/secrets";
import { parsePolicy } from "@rulebench/policy-core/yaml";
import { expect, test } from "vitest";
import { forEachFaulty } from "../../../test/support/faulty-text.js";

const user = { id: "mina", role: "member", groups: [] };
const POLICY = `version: 1
default: block
memory:
  paid: { targets: [{ tool: refund }], sum: params.amount, per: user, within: 24h }
  order: { targets: [{ tool: get }], last: result, by: params.id }
rules:
  - { id: a, effect: block, if_unknown: ask, conditions: [{ memory: paid, op: gt, value: 10 }] }
  - { id: b, effect: ask, approvers: [{ group: finance }], expires: 4h, conditions: [{ expr: 'params.to == user.id && size(params) > 1' }] }
  - { id: c, effect: allow, monitor: true, conditions: [{ files: [read], op: path_like, match: any, value: ["~/.ssh/**", "!*.pub"] }] }
  - { id: d, effect: allow, conditions: [{ path: command, op: command_like, match: all, value: ["git * -f"] }] }
redact:
  - { id: e, find: [secrets, emails], paths: ["people[*].dob"], patterns: ['EMP-\\d{6}'] }
`;

test("a faulty policy is refused with a cause, or decides", () => {
  expect(parsePolicy(POLICY).problems).toBeUndefined();
  forEachFaulty([POLICY], (text) => {
    const { ok, value, problems } = parsePolicy(text);
    if (!ok) return expect(problems[0].message).toMatch(/\S/);
    const call = {
      tool: "refund",
      user,
      source: "chat",
      params: { amount: 1, command: "git push -f", to: "mina" },
    };
    const policy = compilePolicy(value);
    const { effect, redact } = policy.decide(call);
    expect(policy.explain(call).effect).toBe(effect);
    expect(effect === "block" || couldRun(value, call)(call)).toBe(true);
    expect(redactOutcome(redact, { status: "succeeded", result: "EMP-123456" }).status).toBe("succeeded");
  });
});

test("a faulty shell line or patch is decided, the same with a trace as without", () => {
  const text = readFileSync(new URL("../../../examples/policies/coding-agent.yaml", import.meta.url), "utf8");
  const policy = compilePolicy(parsePolicy(text).value);
  const commands = [
    "cd src && cat <<'EOF' > $(pwd)/a.txt\nhello\nEOF\nrm -rf ./{a,b}/*.[ch] 2>&1 | tee ~/log",
    `for f in $(ls); do sudo env A=1 xargs -I{} bash -c "sed -i 's/a/b/' $f"; done`,
    "apply_patch <<'EOF'\n*** Begin Patch\n*** Update File: a/../.env\n*** Move to: b\n*** End Patch\nEOF",
  ];
  forEachFaulty(commands, (command) => {
    const origin = { project: "/project", home: "/home/mina" };
    const call = { tool: "Bash", user, source: "chat", params: { command }, cwd: "/project", origin };
    expect(policy.explain(call).effect).toBe(policy.decide(call).effect);
  });
});

test("faulty text is masked, and a faulty path, duration or time is read or refused", () => {
  const texts = [
    '{"a":"{\\"password\\":\\"hunter2-x\\"}","b":[["Authorization","Bearer abc.def"]]}',
    "psql postgres://app:s3cret@db/prod --password='x y'",
  ];
  forEachFaulty(texts, (text) => expect(mask(text).value).toBeTypeOf("string"));
  forEachFaulty(['a.b[*]["c.d"][0]', "24h", "2026-01-31T09:00:00+01:00"], (text) => {
    expect(parsePath(text).ok).toBeTypeOf("boolean");
    expect([parseDuration(text), parseTime(text)]).not.toContain(Number.NaN);
  });
});
