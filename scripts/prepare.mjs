// npm installs a git URL as one package, the root. This builds the published packages and gathers them in its dist/.
// It uses the dependencies that npm has just installed, so that pnpm need not fetch them all again.
import { execSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { PUBLISHED, ROOT } from "./published-packages.mjs";

const SIBLING_IMPORT = /(?<=\b(?:from|import|require) ?\(?["'])@rulebench\/[\w/-]+(?=["'])/g;
const GATHERED_PATHS = new Map(
  PUBLISHED.flatMap(({ name, entries }) =>
    entries.map(({ specifier, file }) => [specifier, `../${name}/${file}`]),
  ),
);

// The links are there already when pnpm runs this in a checkout, and when npm runs it for the second time.
const links = join(ROOT, "node_modules/@rulebench");
if (!existsSync(links)) {
  mkdirSync(links);
  PUBLISHED.forEach(build);
  PUBLISHED.forEach(gather);
}

function build({ name, folder, manifest }) {
  if (existsSync(join(links, name))) return;
  PUBLISHED.filter((sibling) => manifest.dependencies[sibling.manifest.name]).forEach(build);
  execSync(manifest.scripts.build, { cwd: folder, stdio: "inherit" });
  symlinkSync(folder, join(links, name), "junction");
}

/** The siblings are not installed under their own names in a user's project, so there they import each other by path. */
function gather({ name, folder }) {
  const gathered = join(ROOT, "dist", name);
  cpSync(join(folder, "dist"), gathered, { recursive: true });
  for (const file of readdirSync(gathered).filter((each) => /\.[cm]?[jt]s$/.test(each))) {
    const extension = /\.c[jt]s$/.test(file) ? ".cjs" : ".js";
    const code = readFileSync(join(gathered, file), "utf8");
    writeFileSync(
      join(gathered, file),
      code.replace(SIBLING_IMPORT, (specifier) => GATHERED_PATHS.get(specifier) + extension),
    );
  }
}
