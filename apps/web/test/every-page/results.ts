import { simulatorLink } from "../../src/simulator/simulator-link.js";
import { button, field } from "../support/browser.js";

const call = (tool) => simulatorLink({ user: "admin", tool });

async function judgedRule({ admin }) {
  const { id } = await admin.ok.post("/rules", { statement: "Never log a password." });
  const body = { name: "Logs nothing", sample_input: "run()", expected_verdict: "ALLOW" };
  const testCase = await admin.ok.post(`/rules/${id}/test-cases`, body);
  await admin.ok.post(`/rules/${id}/test-cases/run`);
  return { id, path: `/rules/${id}`, testCase, body };
}

/** What the app does when its tab is looked at again. */
const comeBack = (page) => page.evaluate(() => window.dispatchEvent(new Event("visibilitychange")));

/**
 * Every page that keeps a result on screen while its input can change. `open` gets as far as a result, and gives:
 *
 * - `shows`: some text of the result;
 * - `changes`: each way in which the input can change, by its name. Each must mark the result as out of date;
 * - `again`: the button that brings it up to date.
 */
export const RESULTS = {
  async Simulator({ page, visit, workspace }) {
    await visit(call("refund"));
    return {
      shows: "Decided by",
      again: "Evaluate",
      changes: {
        "the params": () => field(page, "Params JSON").fill('{"amount": 5}'),
        "the saved rules": () => workspace.setRules([], "allow").then(() => comeBack(page)),
        async "the tool of a second link"() {
          for (const tool of ["first", "second"]) {
            await page.goto(call(tool));
            await page.getByRole("note").getByText(tool, { exact: true }).waitFor();
            await page.locator(`input[value=${tool}]`).waitFor();
            // The editor takes a new text only once typing has paused.
            await field(page, "Params JSON").filter({ hasNotText: "amount" }).waitFor();
            await field(page, "Params JSON").fill('{"amount": 6}');
          }
        },
      },
    };
  },

  async Replay({ page, visit, workspace }) {
    await workspace.admin.ok.post("/tool-calls", { tool: "refund" });
    await visit("/permissions/replay");
    await button(page, "Start replay").click();
    return {
      shows: "Flipped",
      again: "Start replay",
      changes: { "the saved rules": () => workspace.setRules([], "allow").then(() => comeBack(page)) },
    };
  },

  async Playground({ page, visit, workspace }) {
    const { id, path } = await judgedRule(workspace);
    await visit(`/playground?rules=${id}`);
    await field(page, "Code or diff").fill("run()");
    await button(page, "Evaluate").click();
    return {
      shows: "Save as test case",
      again: "Evaluate",
      changes: {
        "the code": () => field(page, "Code or diff").fill("stop()"),
        "the stored rule": () =>
          workspace.admin.ok.patch(path, { exceptions: ["Tests"] }).then(() => comeBack(page)),
      },
    };
  },

  async "Test Cases"({ page, visit, workspace }) {
    const { ok } = workspace.admin;
    const { path, testCase, body } = await judgedRule(workspace);
    const cases = `${path}/test-cases`;
    await visit(cases);
    const elsewhere = (change) => () => change().then(() => comeBack(page));
    return {
      shows: "100% passing",
      again: "Run all",
      changes: {
        "the rule": elsewhere(() => ok.patch(path, { statement: "Never log a secret." })),
        "a new case": elsewhere(() => ok.post(cases, body)),
        "an edited case": elsewhere(() => ok.patch(`${cases}/${testCase.id}`, { sample_input: "stop()" })),
        "a deleted case": elsewhere(() => ok.delete(`${cases}/${testCase.id}`)),
      },
    };
  },
};
