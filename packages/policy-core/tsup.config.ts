import { library, licences } from "../../tsup.base.js";

export default library(
  {
    index: "src/index.ts",
    "ai-sdk": "src/ai-sdk/index.ts",
    analysis: "src/analysis/index.ts",
    guard: "src/guard/index.ts",
    langchain: "src/langchain/index.ts",
    "openai-agents": "src/openai-agents/index.ts",
    schemas: "src/schemas/index.ts",
    secrets: "src/secrets/index.ts",
    yaml: "src/yaml/index.ts",
  },
  // The CEL library is bundled, so that it can be set up on first use.
  { esbuildPlugins: [licences("notices.txt")] },
);
