// Installs and builds, and tells whether that is needed. It runs in a fresh clone, so it imports no dependency.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readManifest, WORKSPACE } from "./published-packages.mjs";

const STAMP = join(ROOT, "node_modules/.last-setup");
const NOT_SOURCE = /^(\..*|node_modules|dist|test|.*\.(test|support)\.ts|.*\.md)$/;

const SOURCES = [
  ...WORKSPACE.map(({ folder }) => folder),
  ...[
    "package.json",
    "pnpm-lock.yaml",
    "pnpm-workspace.yaml",
    "turbo.json",
    "tsconfig.json",
    "tsconfig.base.json",
    "tsup.base.ts",
    "examples/policies",
  ].map((path) => join(ROOT, path)),
];
const OUTPUTS = WORKSPACE.map(({ folder }) => join(folder, "dist"));

export function setUp() {
  // Taken first, so that an edit made during the build counts as a change.
  const sources = fingerprint(SOURCES);
  for (const command of ["install --frozen-lockfile", "run build"]) {
    const line = `npx --yes ${readManifest(ROOT).packageManager} ${command}`;
    const { status } = spawnSync(line, { cwd: ROOT, shell: true, stdio: "inherit" });
    if (status !== 0) process.exit(status ?? 1);
  }
  writeFileSync(STAMP, sources + fingerprint(OUTPUTS));
}

export function isUpToDate() {
  return existsSync(STAMP) && readFileSync(STAMP, "utf8") === fingerprint(SOURCES) + fingerprint(OUTPUTS);
}

const fingerprint = (paths) => createHash("sha256").update(paths.flatMap(describe).join("\n")).digest("hex");

function describe(path) {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isDirectory()) return `${path} ${found?.size} ${found?.mtimeMs}`;
  return readdirSync(path)
    .filter((name) => !NOT_SOURCE.test(name))
    .flatMap((name) => describe(join(path, name)));
}
