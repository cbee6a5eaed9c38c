// Runs every benchmark in this folder, or those named: npm run bench -- decide compile
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";

const available = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(".mjs") && file !== "run.mjs")
  .map((file) => file.slice(0, -".mjs".length));
const named = process.argv.slice(2);

const unknown = named.filter((name) => !available.includes(name));
if (unknown.length > 0) {
  console.error(
    `There is no benchmark called ${unknown.join(" or ")}. Choose from: ${available.join(", ")}.`,
  );
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
const failed = (named.length > 0 ? named : available).filter((name) => {
  console.log(`\n## ${name}\n`);
  const file = fileURLToPath(new URL(`${name}.mjs`, import.meta.url));
  return spawnSync(process.execPath, ["--expose-gc", file], { stdio: "inherit" }).status !== 0;
});

if (failed.length > 0) {
  console.error(`\nDid not finish: ${failed.join(", ")}`);
  process.exitCode = 1;
}
