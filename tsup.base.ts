import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Options } from "tsup";

type Entries = Record<string, string>;

/** A published package: ESM, CommonJS and types, with code shared between its entry points. */
export function library(entry: Entries, overrides: Options = {}): Options {
  return {
    entry,
    format: ["esm", "cjs"],
    target: "es2023",
    tsconfig: "tsconfig.build.json",
    dts: true,
    splitting: true,
    clean: true,
    ...overrides,
  };
}

/** Code that only Node runs and nobody imports from outside: ESM alone. */
export function program(entry: Entries, overrides: Options = {}): Options {
  return {
    entry,
    format: "esm",
    target: "node20",
    tsconfig: "../../tsconfig.base.json",
    removeNodeProtocol: false,
    clean: true,
    ...overrides,
  };
}

/** Bundled code travels with its authors' licences. */
export const licences = (file: string): NonNullable<Options["esbuildPlugins"]>[number] => ({
  name: "licences",
  setup(build) {
    build.onEnd(({ metafile }) => {
      const folders = Object.keys(metafile?.inputs ?? {}).flatMap(
        (file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
      );
      const texts = [...new Set(folders)].flatMap((folder) =>
        readdirSync(folder)
          .filter((name) => /^licen[cs]e/i.test(name))
          .map((name) => `# ${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${name}`)}`),
      );
      mkdirSync("dist", { recursive: true });
      writeFileSync(`dist/${file}`, texts.join("\n\n"));
    });
  },
});
