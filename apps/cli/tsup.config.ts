import { writeFile } from "node:fs/promises";
import { licences, program } from "../../tsup.base.js";

export default [
  program(
    { "all-commands": "src/all-commands.ts" },
    {
      loader: { ".yaml": "text" },
      clean: ["!main.js", "!package.json", "!hook.cjs", "!hook.notices.txt"],
      outExtension: () => ({ js: ".mjs" }),
    },
  ),

  program(
    { main: "src/main.ts" },
    {
      clean: false,
      format: "cjs",
      outExtension: () => ({ js: ".js" }),
      onSuccess: () => writeFile("dist/package.json", '{ "type": "commonjs" }\n'),
    },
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
      esbuildPlugins: [licences("hook.notices.txt")],
      esbuildOptions(options) {
        options.format = "cjs";
        // Its main file loads its parts in a way that a bundler cannot follow.
        options.alias = { "jsonc-parser": "jsonc-parser/lib/esm/main.js" };
      },
    },
  ),
];
