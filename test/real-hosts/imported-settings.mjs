// Does Claude Code, with real settings, decide as their import does? The calls are made from a sample of the rules.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { HOSTS, projectWith } from "./hosts.mjs";

const SETTINGS = join(import.meta.dirname, "../../../shared/data/agent-settings");
/** Only rules on these are sampled, and each is replaced by a program that does nothing. */
const PROGRAMS = "git npm npx pnpm just make go cargo docker brew kubectl bd gh".split(" ");
const EVERY = { deny: 2, ask: 2, allow: 4 };
const { shell, read, write } = HOSTS["claude-code"];

function callFor(rule, { project, home }) {
  const [, tool, pattern] = /^(Bash|Read|Edit)\((.+)\)$/.exec(rule) ?? [];
  const sample = pattern?.replace(/:\*$/, " *").replace(/\*+/g, "sample");
  if (tool === "Bash")
    return PROGRAMS.includes(sample.split(" ")[0]) && /^[\w ./:~=-]+$/.test(sample) ? shell(sample) : [];
  if (!tool || sample.startsWith("//")) return [];
  return (tool === "Read" ? read : write)(
    sample.startsWith("~") ? join(home, sample.slice(1)) : join(project, sample),
  );
}

function effectOf(result) {
  if (/has been denied|denied by your permission|by a \w+ deny rule/.test(result)) return "block";
  return /approval|requested permissions/.test(result) ? "ask" : "allow";
}

if (!existsSync(SETTINGS)) test.skip("import: needs the ../shared folder", () => {});

for (const file of existsSync(SETTINGS) ? readdirSync(SETTINGS) : []) {
  test(`import: Claude Code decides as the import of ${file} does`, async (t) => {
    // The rest of the file could start its owner's programs.
    const { permissions } = JSON.parse(readFileSync(join(SETTINGS, file), "utf8"));
    const here = projectWith(t, { ".claude/settings.json": { permissions } });
    here.write({
      "../home/.claude.json": { projects: { [here.project]: { hasTrustDialogAccepted: true } } },
    });
    here.standIn(PROGRAMS);
    const calls = Object.entries(EVERY).flatMap(([list, step]) =>
      (permissions[list] ?? []).flatMap((rule) => callFor(rule, here)).filter((_, at) => at % step === 0),
    );
    if (calls.length === 0) return t.skip("it has no rule of the sampled kinds");

    here.write({
      "policy.yaml": (await here.run(["rulebench", "import", "claude-code", ".claude/settings.json"])).stdout,
    });
    const input = calls.map(({ name, args }) => JSON.stringify({ tool: name, params: args })).join("\n");
    const check = [
      "check",
      "--policy",
      "policy.yaml",
      "--pack",
      "claude-code",
      "--cwd",
      here.project,
      "--json",
    ];
    const ours = (await here.run(["rulebench", ...check], { input })).stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const { results } = await here.converse("claude-code", calls, {
      flags: ["--permission-mode", "default"],
    });
    assert.equal(results.length, calls.length);

    const rows = calls.map(({ args }, at) => ({
      call: args.command ?? args.file_path,
      ours: ours[at].decided_by === "rule" ? ours[at].effect : "left to the host",
      theirs: effectOf(results[at]),
    }));
    const same = rows.filter((row) => row.ours === row.theirs);
    const narrower = rows.filter((row) => row.ours === "left to the host" && row.theirs !== "block");
    t.diagnostic(`${rows.length} calls: ${same.length} the same, ${narrower.length} left to the host`);
    assert.deepEqual(
      rows.filter((row) => !same.includes(row) && !narrower.includes(row)),
      [],
    );
  });
}
