import { library } from "../../tsup.base.js";

export default library({
  index: "src/index.ts",
  analysis: "src/analysis/index.ts",
  guard: "src/guard/index.ts",
  schemas: "src/schemas/index.ts",
  secrets: "src/secrets/index.ts",
  yaml: "src/yaml/index.ts",
});
