// What a hook adds to each tool call: its whole run with the example coding policy, beside a bare `node`.
import { spawnSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { figure, median, millisecondsOf, printTable, spread } from "./support/measure.mjs";

const ROUNDS = 31;
const dist = fileURLToPath(new URL("../apps/cli/dist/", import.meta.url));
const policy = fileURLToPath(new URL("../examples/policies/coding-agent.yaml", import.meta.url));

// An empty environment, since a setting such as NODE_EXTRA_CA_CERTS slows every start and would flatter the ratio.
function timeNode(args, input, expected) {
  let result;
  const milliseconds = millisecondsOf(() => {
    result = spawnSync(process.execPath, args, { input, env: {}, encoding: "utf8" });
  });
  if (result.status !== 0 || !result.stdout.includes(expected)) {
    throw new Error(`Expected "${expected}", but got: ${result.stdout}${result.stderr}`);
  }
  return milliseconds;
}

function timeHook(tool_name, tool_input, rule) {
  const input = JSON.stringify({ hook_event_name: "PreToolUse", cwd: "/workspace", tool_name, tool_input });
  return timeNode([`${dist}main.js`, "hook", "claude-code", "--policy", policy], input, rule);
}

const fileRead = () => timeHook("Read", { file_path: "/workspace/.env" }, "secret-files");
const shellLine = () => timeHook("Bash", { command: "npm test && git push" }, "risky-commands");

const runs = {
  "Bare node": () => timeNode(["-e", "0"], "", ""),
  "Hook, a shell line": shellLine,
  "Hook, a file read": fileRead,
  "Hook, first run after installing": () => {
    for (const name of readdirSync(dist)) if (name.endsWith(".cache")) rmSync(dist + name);
    return fileRead();
  },
};

fileRead();
const rounds = Array.from({ length: ROUNDS }, () => Object.values(runs).map((run) => run()));

printTable([
  ["Run", "Median ms", "Times bare node, round by round"],
  ...Object.keys(runs).map((name, index) => [
    name,
    figure(median(rounds.map((round) => round[index]))),
    index === 0 ? "" : spread(rounds.map((round) => round[index] / round[0])),
  ]),
]);
