import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Options } from "tsup";
import { program } from "../../tsup.base.js";

/** Bundled code travels with its authors' licences. */
const licences: NonNullable<Options["esbuildPlugins"]>[number] = {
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
      writeFileSync("dist/hook.notices.txt", texts.join("\n\n"));
    });
  },
};

export default [
  program(
    { main: "src/main.ts" },
    { loader: { ".yaml": "text" }, clean: ["!hook.cjs", "!hook.notices.txt"] },
  ),

  // Finding and linking a hundred modules takes longer than all of a hook's work. One CommonJS file does neither.
  program(
    { hook: "src/hook/main.ts" },
    {
      clean: false,
      splitting: false,
      minify: true,
      noExternal: [/^(?!node:)/],
      // Its paths lead to the siblings' source, from which more can be left out than from their builds.
      tsconfig: "../../tsconfig.json",
      outExtension: () => ({ js: ".cjs" }),
      esbuildPlugins: [licences],
      esbuildOptions(options) {
        options.format = "cjs";
        // Its main file loads its parts in a way that a bundler cannot follow.
        options.alias = { "jsonc-parser": "jsonc-parser/lib/esm/main.js" };
      },
    },
  ),
];
