// Random lines are run by a real bash, in an empty folder and with no PATH. `mark` is a function that only leaves a note.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the shell's expansions
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compileConditions } from "@rulebench/policy-core";
import fc from "fast-check";
import { expect, test } from "vitest";

const BASH = "/bin/bash";
const RUNS = Number(process.env.SHELL_FUZZ_RUNS ?? 1500);

const PIECES = [
  ...[
    "mark",
    "mark",
    "mark",
    "echo",
    "echo ",
    "ma",
    "rk",
    "x",
    "a=",
    "$a",
    "eval ",
    "command ",
    "time ",
    "!",
    "E",
    "1",
  ],
  ...[
    " ",
    " ",
    " ",
    "\n",
    "\t",
    "\r",
    "\f",
    "\u00a0",
    "\\",
    "\\\n",
    "#",
    ";",
    "&&",
    "||",
    "|",
    "=",
    "-",
    ",",
  ],
  ...[
    "'",
    '"',
    "`",
    "$",
    "$'",
    '$"',
    "$(",
    "(",
    ")",
    "${a:-",
    "${a#",
    "${a/",
    "{",
    "}",
    "$((",
    "))",
    "$[",
    "[",
    "]",
    "[[ ",
    " ]]",
  ],
  ...[
    "<<E",
    "<<'E'",
    "<<-E",
    "\nE\n",
    "<<<",
    "$(mark)",
    "`mark`",
    "'$(mark)'",
    "\\`",
    "case x in ",
    "esac",
    "@(",
    "*",
  ],
];
const FRAMES = [
  "_",
  "echo _",
  'echo "_"',
  "echo $(_)",
  'echo "$(_)"',
  "echo `_`",
  'echo "${a:-_}"',
  "echo ${a:-_}",
  "echo <<E\n_\nE",
  "echo _;mark",
  "echo _\nmark",
  "eval '_'",
  "x='a[$(mark)]'; a=1; _; echo $((a))",
];

const soup = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 7 })
  .map((pieces) => pieces.join(""));
const line = fc
  .tuple(fc.constantFrom(...FRAMES), fc.constantFrom(...FRAMES), soup)
  .map(([outer, inner, text]) => outer.split("_").join(inner.split("_").join(text)));

/** The positions of the lines in which bash runs `mark`. */
function runByBash(lines) {
  const folder = mkdtempSync(join(tmpdir(), "rulebench-shell-"));
  const script = `PATH=/nowhere; : > notes; mark() { echo $position >> notes; }; position=0
    while IFS= read -r -d '' text; do (eval "$text") < /dev/null > /dev/null 2>&1; position=$((position + 1)); done`;
  try {
    spawnSync(BASH, ["--norc", "-c", script], { cwd: folder, env: {}, input: `${lines.join("\0")}\0` });
    return new Set(readFileSync(join(folder, "notes"), "utf8").split("\n").filter(Boolean).map(Number));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test.skipIf(!existsSync(BASH))("bash runs a command in no line that is said not to hold it", () => {
  const blocked = compileConditions([{ path: "line", op: "command", value: ["mark"], match: "any" }]);
  const cleared = fc
    .sample(line, { seed: RUNS, numRuns: RUNS, unbiased: true })
    .filter((text) => blocked.test({ params: { line: text } }) === "not_matched");
  expect(cleared.length).toBeGreaterThan(RUNS / 10);

  // The last line shows that bash got to the end, and that a run of `mark` is noticed.
  const lines = [...cleared, "echo $(mark)"];
  const ran = [...runByBash(lines)].map((position) => JSON.stringify(lines[position]));
  expect(ran).toEqual([JSON.stringify(lines.at(-1))]);
});
