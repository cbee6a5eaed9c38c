// Records what the version in package.json promises. Run it to make a release, never to get past a failing test.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readManifest } from "../../../scripts/published-packages.mjs";
import { RELEASES, SURFACES } from "./index.mjs";

/** JSON with a line for each export, command or path. */
function format(value, levels) {
  if (levels === 0 || value?.constructor !== Object) return JSON.stringify(value);
  const lines = Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}: ${format(value[key], levels - 1)}`);
  return `{\n${lines.join(",\n").replace(/^/gm, "  ")}\n}`;
}

const folder = join(RELEASES, readManifest(ROOT).version);
mkdirSync(folder, { recursive: true });
for (const { file, describe } of SURFACES) {
  writeFileSync(join(folder, file), `${format(describe(), 2)}\n`);
  console.log(`Wrote ${join(folder, file)}`);
}
