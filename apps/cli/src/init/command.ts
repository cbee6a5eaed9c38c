import { writeFile } from "node:fs/promises";
import { basename, extname, isAbsolute, relative, sep } from "node:path";
import { type Command, Option } from "commander";
import { parse } from "yaml";
import codingAgent from "../../../../examples/policies/coding-agent.yaml";
import starter from "../../../../examples/policies/starter.yaml";
import supportAgent from "../../../../examples/policies/support-agent.yaml";
import { InputError } from "../exit.js";
import { systemReason } from "../input/files.js";
import { print } from "../terminal/output.js";
import { printable, shellWord } from "../terminal/printable.js";

const TEMPLATES = {
  starter: { text: starter, tryIt: `--tool refund_order --params '{"amount": 900}'` },
  "coding-agent": {
    text: codingAgent,
    tryIt: `--pack claude-code --tool Bash --params '{"command": "npm test && git push"}'`,
  },
  "support-agent": {
    text: supportAgent,
    tryIt: `--group support --tool issue_refund --params '{"amount": 900}'`,
  },
} as const;

/** Where the coding agent's policy, which guards itself, supposes that it is. */
const OWN_FILE = "./policy.yaml";

/** Its folder is the project if the host names none, and else the project is most likely the current one. */
function patternsFor(file: string): string {
  const paths = [relative(".", file), basename(file)].filter(
    (path) => !path.startsWith("..") && !isAbsolute(path),
  );
  const literal = (path: string): string =>
    path
      .split(sep)
      .join("/")
      .replace(/[*?[{$%\\]/g, "?");
  return [...new Set(paths)].map((path) => JSON.stringify(`./${literal(path)}`)).join(", ");
}

interface Options {
  readonly template: keyof typeof TEMPLATES;
}

export function define(command: Command): void {
  command
    .description("Write a policy to start from. It never replaces a file.")
    .argument("[file]", "where to write it; a name ending in .json gets JSON", "policy.yaml")
    .addOption(
      new Option("--template <name>", "which one").choices(Object.keys(TEMPLATES)).default("starter"),
    )
    .action(init);
}

async function init(file: string, { template }: Options): Promise<void> {
  const { text, tryIt } = TEMPLATES[template];
  const yaml = file === "policy.yaml" ? text : text.replace(OWN_FILE, () => patternsFor(file));
  const content =
    extname(file).toLowerCase() === ".json" ? `${JSON.stringify(parse(yaml), null, 2)}\n` : yaml;
  try {
    await writeFile(file, content, { flag: "wx" });
  } catch (error) {
    throw new InputError(`Cannot write ${file}: ${systemReason(error)}.`);
  }
  print(`Wrote ${printable(file)}. Try it:\n`);
  print(`  rulebench explain --policy ${printable(shellWord(file))} ${tryIt}`);
}
