import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parsePolicy } from "@rulebench/policy-core/yaml";
import { expect, test } from "vitest";
import { builtProject, follow } from "./manual/follow.js";
import { codeBlocks } from "./support/markdown.js";

const manual = readdirSync("docs")
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);
const packageReadmes = ["packages", "apps"]
  .flatMap((parent) => readdirSync(parent).map((name) => `${parent}/${name}/README.md`))
  .filter((page) => existsSync(page));

const proseOf = (page) => readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");
const linksOf = (page) => [...proseOf(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(["README.md", "CONTRIBUTING.md", ...manual, ...packageReadmes])(
  "every link in %s leads somewhere",
  (page) => {
    const broken = linksOf(page).filter((link) => {
      const [path, anchor] = link.split("#");
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  },
);

test("the index lists every page of the manual", () => {
  const listed = ["README.md", ...linksOf("docs/README.md")].map((name) => `docs/${name}`);
  expect(listed.sort()).toEqual(manual.toSorted());
});

test("every policy in the manual loads", () => {
  const policies = manual
    .flatMap((page) => codeBlocks(page, "yaml"))
    .filter((text) => /^version:/m.test(text));
  expect(policies).not.toEqual([]);
  for (const text of policies) expect(parsePolicy(text).problems, text).toBeUndefined();
});

test("the README's trace is what its policy gives", async () => {
  expect(await follow("README.md")).toBe(1);
});

test("the guide to a coding agent installs a hook that blocks", async () => {
  expect(await follow("docs/coding-agent.md")).toBe(2);
});

test("the guide to upgrading checks the starter policy", async () => {
  const folder = builtProject();
  copyFileSync("examples/policies/starter.yaml", join(folder, "policy.yaml"));
  expect(await follow("docs/upgrading.md", { folder })).toBe(1);
});

test("the guide to a support agent shows the policy and the lines that the frameworks' examples run", () => {
  const page = "docs/support-agent.md";
  expect(readFileSync("examples/frameworks/shop.yaml", "utf8")).toContain(codeBlocks(page, "yaml")[0]);
  const lines = [...proseOf(page).matchAll(/\(\.\.\/(examples\S+)\).*?`(.*?)`/g)];
  expect(lines).toHaveLength(3);
  for (const [, example, line] of lines) expect(readFileSync(example, "utf8")).toContain(line);
});
