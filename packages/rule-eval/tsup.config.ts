import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Options } from "tsup";
import { library } from "../../tsup.base.js";

/** Bundles `./prompt.txt?raw` as a string, which Vite and Vitest do by themselves. */
const rawText: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "raw-text",
  setup(build) {
    build.onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      path,
      namespace: "raw",
      pluginData: resolve(resolveDir, path.replace(/\?raw$/, "")),
    }));
    build.onLoad({ filter: /./, namespace: "raw" }, async ({ pluginData }) => ({
      contents: await readFile(pluginData),
      loader: "text",
    }));
  },
};

export default library({ index: "src/index.ts" }, { esbuildPlugins: [rawText] });
