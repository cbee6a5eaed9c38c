// Packs each published package, once built, into the folder named (tarballs/ by default).
import { execSync } from "node:child_process";
import { resolve } from "node:path";
import { PUBLISHED, ROOT, readManifest } from "./published-packages.mjs";

const destination = resolve(process.argv[2] ?? "tarballs");
const filters = PUBLISHED.map(({ manifest }) => `--filter=${manifest.name}`).join(" ");

// pnpm, unlike npm, turns `workspace:*` into a version, and adds the root's licence.
execSync(`npx --yes ${readManifest(ROOT).packageManager} ${filters} pack`, {
  cwd: ROOT,
  env: { ...process.env, npm_config_pack_destination: destination },
});
console.log(`Packed ${PUBLISHED.length} packages into ${destination}`);
