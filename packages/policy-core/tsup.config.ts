import { library, licences } from "../../tsup.base.js";

const entry = {
  index: "src/index.ts",
  "ai-sdk": "src/ai-sdk/index.ts",
  analysis: "src/analysis/index.ts",
  guard: "src/guard/index.ts",
  langchain: "src/langchain/index.ts",
  "openai-agents": "src/openai-agents/index.ts",
  schemas: "src/schemas/index.ts",
  secrets: "src/secrets/index.ts",
  yaml: "src/yaml/index.ts",
};

// By itself, tsup would start a compiler for each entry point. So tsc writes the types once, and tsup only joins them.
const types = Object.entries(entry).map(([name, file]) => [
  name,
  file.replace(/^src(.*)ts$/, ".types$1d.ts"),
]);

export default library(entry, {
  dts: { entry: Object.fromEntries(types) },
  // The CEL library is bundled, so that it can be set up on first use.
  esbuildPlugins: [licences("notices.txt")],
});
