// `npm run test:hosts`: installs the coding agents from npm, and runs the checks where they can reach only loopback.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const VERSIONS = {
  "@anthropic-ai/claude-code": "2.1.358",
  "@google/gemini-cli": "0.72.0",
  "@openai/codex": "0.177.3",
};
const folder =
  process.env.REAL_HOSTS_FOLDER ?? join(tmpdir(), `rulebench-hosts-${Object.values(VERSIONS).join("-")}`);

function run(program, args, env) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit", env });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync(join(folder, "node_modules/.package-lock.json"))) {
  const packages = Object.entries(VERSIONS).map(([name, version]) => `${name}@${version}`);
  run(
    "npm",
    ["install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", ...packages],
    process.env,
  );
}

const checks = [
  process.execPath,
  "--test-reporter=spec",
  ...process.argv.slice(2),
  join(import.meta.dirname, "checks.mjs"),
];
run("unshare", ["--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...checks], {
  PATH: `${process.env.PATH}:/usr/sbin:/sbin`,
  REAL_HOSTS_FOLDER: folder,
});
