// npm installs a git URL as one package, the root. This builds the published packages and gathers them in its dist/.
import { execSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { PUBLISHED, ROOT, readManifest } from "./published-packages.mjs";

// pnpm runs this at every install in a checkout, the one below included.
if (basename(process.env.npm_execpath ?? "").startsWith("pnpm")) process.exit(0);

const pnpm = (command) =>
  execSync(`npx --yes ${readManifest(ROOT).packageManager} ${command}`, { cwd: ROOT, stdio: "inherit" });

const filters = PUBLISHED.map(({ manifest }) => `--filter=${manifest.name}`).join(" ");
pnpm(`install --frozen-lockfile --prod=false --filter=. ${filters}`);
pnpm(`run build ${filters}`);

const SIBLING_IMPORT = /(?<=\b(?:from|import|require) ?\(?["'])@rulebench\/[\w/-]+(?=["'])/g;
const pathsOfSiblings = new Map(
  PUBLISHED.flatMap(({ name, entries }) =>
    entries.map(({ specifier, file }) => [specifier, `../${name}/${file}`]),
  ),
);

rmSync(join(ROOT, "dist"), { recursive: true, force: true });
for (const { name, folder } of PUBLISHED) {
  const gathered = join(ROOT, "dist", name);
  cpSync(join(folder, "dist"), gathered, { recursive: true, filter: (path) => !path.endsWith(".cache") });

  // The siblings are not installed under their own names there, so they import each other by path.
  for (const file of readdirSync(gathered).filter((each) => /\.c?[jt]s$/.test(each))) {
    const extension = /\.c[jt]s$/.test(file) ? ".cjs" : ".js";
    const code = readFileSync(join(gathered, file), "utf8");
    writeFileSync(
      join(gathered, file),
      code.replace(SIBLING_IMPORT, (specifier) => pathsOfSiblings.get(specifier) + extension),
    );
  }
}
