// What @rulebench/policy-core costs to ship and to start: its size in a browser bundle, and the time to import it.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { figure, interleave, printTable } from "./support/measure.mjs";

// The bundler that tsup brings.
const { buildSync } = createRequire(import.meta.resolve("tsup"))("esbuild");
const root = fileURLToPath(new URL("..", import.meta.url));

const IMPORTS = [
  ["compilePolicy", "@rulebench/policy-core"],
  ["createGuard", "@rulebench/policy-core/guard"],
  ["parsePolicy", "@rulebench/policy-core/yaml"],
];

function sizesOf(name, entry) {
  const stdin = { contents: `export { ${name} } from "${entry}";`, resolveDir: root };
  const [{ contents }] = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    logLevel: "error",
    tsconfigRaw: {},
  }).outputFiles;
  return [contents, gzipSync(contents)].map(({ length }) => figure(length / 1024));
}

const start = (code) => () => {
  const { status } = spawnSync(process.execPath, ["--input-type=module", "-e", code], {
    cwd: root,
    stdio: "inherit",
  });
  if (status !== 0) throw new Error(`This failed: ${code}`);
};

const times = interleave(
  {
    bare: start(""),
    ...Object.fromEntries(IMPORTS.map(([name, entry]) => [name, start(`import "${entry}";`)])),
  },
  { rounds: 11 },
);

printTable([
  ["Import", "Minified, KiB", "Gzipped, KiB", "Start-up, times a bare node"],
  ...IMPORTS.map(([name, entry]) => [name, ...sizesOf(name, entry), figure(times[name] / times.bare)]),
]);
