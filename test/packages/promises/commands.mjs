import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../../../scripts/published-packages.mjs";
import { compareShapes } from "./compare-shapes.mjs";

const PRINTER = new URL("print-commands.mjs", import.meta.url).href;

/** The shape of each subcommand of the built `rulebench`, which defines only the one that it is asked for. */
export function describeCommands(main = join(ROOT, "apps/cli/dist/main.js")) {
  const definedFor = (...args) =>
    JSON.parse(execFileSync(process.execPath, ["--import", PRINTER, main, ...args]));
  const commands = {};
  const add = (name, { shape, subcommands }) => {
    commands[name] = shape;
    for (const [word, each] of Object.entries(subcommands)) add(`${name} ${word}`, each);
  };
  const { shape, subcommands } = definedFor();
  commands.rulebench = shape;
  for (const word of Object.keys(subcommands)) {
    add(`rulebench ${word}`, definedFor("help", word).subcommands[word]);
  }
  return { commands };
}

export function breaksOfCommands(released, now) {
  return Object.entries(released.commands).flatMap(([name, shape]) =>
    now.commands[name]
      ? compareShapes({ shape }, { shape: now.commands[name] }, "in", name)
      : [`${name} is gone`],
  );
}
