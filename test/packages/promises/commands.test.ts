import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { ROOT } from "../../../scripts/published-packages.mjs";
import { emptyProject } from "../support/project.js";
import { breaksOfCommands, describeCommands } from "./commands.mjs";

const RELEASED = `
  import { Command, Option } from "commander";
  const program = new Command("rulebench");
  program.command("rules").command("test").argument("[file]").option("-p, --policy <file>").option("--json")
    .addOption(new Option("--source <name>").choices(["chat", "mcp"]).default("chat"));
  await program.parseAsync();
`;

const project = emptyProject();
symlinkSync(join(ROOT, "apps/cli/node_modules"), join(project.folder, "node_modules"), "junction");
afterAll(project.remove);

function describeSample(code) {
  project.write("sample.mjs", code);
  return describeCommands(join(project.folder, "sample.mjs"));
}

const released = describeSample(RELEASED);

test.for([
  [" is gone", '"test"', '"try"'],
  [".--json is gone", "--json", "--yaml"],
  [".-p is gone", "-p, ", ""],
  [".--policy is now required", '.option("-p', '.requiredOption("-p'],
  [".1 is now required", "[file]", "<file>"],
  [".--json can no longer be flag", "--json", "--json <file>"],
  ['.--source can no longer be "mcp"', ', "mcp"', ""],
  [".--source has another default", 'default("chat")', 'default("mcp")'],
])("a break of the command is noticed: rules test%s", ([message, from, to]) => {
  const now = describeSample(RELEASED.replace(from, to));

  expect(breaksOfCommands(released, now)).toEqual([`rulebench rules test${message}`]);
});

test("new subcommands, flags and choices are allowed", () => {
  const now = describeSample(
    RELEASED.replace('"mcp"', '"mcp", "direct"').replace(
      "));",
      ')).option("--quiet"); program.command("new");',
    ),
  );

  expect(now.commands).toHaveProperty(["rulebench new"]);
  expect(breaksOfCommands(released, now)).toEqual([]);
});
