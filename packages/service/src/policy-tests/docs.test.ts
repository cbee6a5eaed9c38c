import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { folderWith, MAIN } from "../../../../apps/cli/test/support/rulebench.js";
import { codeBlocks } from "../../../../test/support/markdown.js";
import { useServer } from "../../../../test/support/server.js";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
const PAGES = ["docs/analysis.md", "docs/policy-tests.md"];

const server = useServer({ worker: true });

const run = async (program, args, { cwd = ROOT, env } = {}) =>
  (await promisify(execFile)(program, args, { cwd, env: { PATH: process.env.PATH, ...env } })).stdout;

const shell = (script, options?) =>
  run("sh", ["-ec", `rulebench() { "${process.execPath}" "${MAIN}" "$@"; }\n${script}`], options);

test.each(PAGES)("the examples of %s print what the page says", async (page) => {
  const [code] = codeBlocks(page, "js");
  const comments = [...code.matchAll(/; \/\/ (.*\n)/g)].map(([, printed]) => printed);
  expect(await run(process.execPath, ["--input-type=module", "-e", code])).toBe(comments.join(""));

  const [, command, printed] = /^\$ (.*?)\n(.*)/s.exec(codeBlocks(page, "console")[0]);
  expect(await shell(`${command} || [ $? = 1 ]`)).toBe(printed);
});

test("the test file of the page on policy tests passes", async () => {
  const cwd = folderWith({ "t.yaml": codeBlocks("docs/policy-tests.md", "yaml")[0] });
  expect(
    await shell(`rulebench test --policy "${ROOT}/examples/policies/support-agent.yaml" t.yaml`, { cwd }),
  ).toContain("3 passed");
});

test("the page on git takes an edit to the sample's rules from pull to push", async () => {
  const { admin } = await server.workspace();
  await admin.ok.post("/sample");
  const options = { cwd: folderWith(), env: { RULEBENCH_URL: server.url, RULEBENCH_KEY: admin.key } };
  const [start, review, ...rest] = codeBlocks("docs/policy-in-git.md", "sh");
  await shell(`${start}cp policy.yaml base.yaml`, options);
  const file = join(options.cwd, "policy.yaml");
  writeFileSync(file, readFileSync(file, "utf8").replace("value: 500", "value: 800"));

  expect(await shell(review, { cwd: options.cwd })).toContain(
    "Blocked by big-refunds → Allowed by support-daily-work",
  );
  expect(await shell(rest.join(""), options)).toContain("Saved as revision");
});

test("the same steps work on a new workspace, and push runs the tests beside the policy", async () => {
  const { admin } = await server.workspace();
  const options = { cwd: folderWith(), env: { RULEBENCH_URL: server.url, RULEBENCH_KEY: admin.key } };
  const write = (name, data) => writeFileSync(join(options.cwd, name), JSON.stringify(data));
  const [start, review, , push] = codeBlocks("docs/policy-in-git.md", "sh");
  expect(await shell(`${start}cp policy.yaml base.yaml\n${review}`, options)).toContain("nothing was tested");

  write("policy.yaml", { version: 1, default: "allow", rules: [] });
  write("policy.tests.yaml", {
    tests: [{ name: "No drops", call: { tool: "drop" }, expect: { effect: "block" } }],
  });
  await expect(shell(push, options)).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringContaining("No drops"),
  });
  expect((await admin.ok.get("/tool-rules")).revision).toBe(0);
});
