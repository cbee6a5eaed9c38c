import { expect, test } from "vitest";
import { rulebench } from "../../../../apps/cli/test/support/rulebench.js";
import { verdict } from "../../../../test/support/model-server.js";
import { addCases, addRule, heldReply, useServerWithModel } from "./judged-rules.support.js";

const { model, server } = await useServerWithModel();

const rulesTest = ({ key }, ...args) =>
  rulebench(["rules", "test", ...args], { env: { RULEBENCH_URL: server.url, RULEBENCH_KEY: key } });

test("rules test runs the service's cases with a service key, and an empty suite is never green", async () => {
  const { admin, addService } = await server.workspace();
  const backend = await addService();
  const [good, bad, retired] = [
    await addRule(admin),
    await addRule(admin),
    await addRule(admin, { status: "RETIRED" }),
  ];
  expect((await rulesTest(backend)).code).toBe(2);
  await addCases(admin, good, [["DENY", "DENY"]]);
  for (const rule of [bad, retired]) await addCases(admin, rule, [["ALLOW", "DENY"]]);
  expect(await rulesTest(backend)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("2 cases: 1 passing, 1 failing"),
  });
  expect((await rulesTest(backend, "--rule", good.id)).code).toBe(0);
});

test("rules test cancels a run that outlasts its time-out", async () => {
  const { admin } = await server.workspace();
  const rule = await addRule(admin);
  await addCases(admin, rule, [["DENY", "DENY"]]);
  model.always(heldReply().reply);
  expect((await rulesTest(admin, "--timeout", "1")).code).toBe(2);
  expect((await admin.ok.get(`/rules/${rule.id}/test-runs`)).items).toMatchObject([{ status: "cancelled" }]);
});

test("judge with a service and no rules file goes by the rules in force, and needs no model of its own", async () => {
  const { admin, addService } = await server.workspace();
  const { key } = await addService();
  const judge = (...args) =>
    rulebench(["judge", "--url", server.url, "--facts", "-", ...args], {
      env: { RULEBENCH_KEY: key },
      input: '{"version": 1.10}',
    });
  expect((await judge("--deny-only")).code).toBe(1);
  const rule = await addRule(admin, { status: "EFFECTIVE" });
  model.always(verdict("DENY"));
  expect(await judge()).toMatchObject({ code: 1, stdout: expect.stringContaining(`DENY ${rule.id}`) });
  expect(model.requests.at(-1).prompt).toContain('{"version":1.10}');
  expect(JSON.parse((await judge("--sarif")).stdout).runs[0].results).toMatchObject([{ ruleId: rule.id }]);
});
