// Runs the tutorial, the guides and the library's examples of 0.2.0's manual against today's build.
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parsePolicy } from "@rulebench/policy-core/yaml";
import { expect, test } from "vitest";
import { builtProject, follow } from "../../../test/manual/follow.js";
import { codeBlocks } from "../../../test/support/markdown.js";
import { useServer } from "../../../test/support/server.js";

const MANUAL = "test/released-manuals/0.2.0";
const server = useServer();

test("the tutorial, and then the Python guide, print what they show", async () => {
  const { admin, addService } = await server.workspace();
  const env = { RULEBENCH_URL: server.url, RULEBENCH_KEY: admin.key, AGENT_KEY: (await addService()).key };
  expect(await follow(`${MANUAL}/docs/tutorial.md`, { env })).toBeGreaterThan(5);

  const other = await server.workspace();
  await other.admin.ok.put("/tool-rules", {
    revision: 0,
    policy: (await admin.ok.get("/tool-rules")).policy,
  });
  expect(
    await follow(`${MANUAL}/docs/python.md`, { env: { ...env, AGENT_KEY: (await other.addService()).key } }),
  ).toBe(1);
});

test.each(["README.md", "docs/coding-agent.md", "docs/upgrading.md"])(
  "%s prints what it shows",
  async (page) => {
    const folder = builtProject();
    if (page === "docs/upgrading.md")
      copyFileSync(`${MANUAL}/examples/policies/starter.yaml`, join(folder, "policy.yaml"));
    expect(await follow(`${MANUAL}/${page}`, { folder })).toBeGreaterThan(0);
  },
);

test.each([
  "docs/library.md",
  "docs/guard.md",
  "docs/redaction.md",
  "packages/gateway/README.md",
  "packages/policy-core/README.md",
])("the examples of %s print what their comments say", (page) => {
  const cwd = builtProject();
  for (const code of codeBlocks(`${MANUAL}/${page}`, "js")) {
    writeFileSync(join(cwd, "example.mjs"), code);
    const comments = [...code.matchAll(/console\.log\(.*\)[;,]\s+\/\/ (.*)/g)].map(([, line]) => line);
    expect(
      execFileSync(process.execPath, ["example.mjs"], { cwd, encoding: "utf8" }).trimEnd().split("\n"),
    ).toEqual(comments);
  }
});

test("every policy in it loads", () => {
  const filesIn = (folder, ending) =>
    readdirSync(`${MANUAL}/${folder}`, { recursive: true }).flatMap((name) =>
      name.endsWith(ending) ? `${MANUAL}/${folder}/${name}` : [],
    );
  const policies = [
    ...filesIn("docs", ".md").flatMap((page) => codeBlocks(page, "yaml")),
    ...filesIn("examples", ".yaml").map((file) => readFileSync(file, "utf8")),
  ].filter((text) => /^default:/m.test(text));
  expect(policies.length).toBeGreaterThan(10);
  for (const text of policies) expect(parsePolicy(text).problems, text).toBeUndefined();
});
