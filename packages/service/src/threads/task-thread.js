// Lets a thread run from source, as tests do. The build puts thread.ts itself under this name.
import { register } from "node:module";
import { fileURLToPath } from "node:url";
import { register as registerTypeScript } from "tsx/esm/api";

registerTypeScript({ tsconfig: fileURLToPath(new URL("../../../../tsconfig.json", import.meta.url)) });
// Prompts are imported as text, with `?raw`.
register(
  `data:text/javascript,${encodeURIComponent(`
  import { readFileSync } from "node:fs";
  export const load = (url, context, next) => url.endsWith("?raw")
    ? { format: "module", shortCircuit: true, source: "export default " + JSON.stringify(readFileSync(new URL(url), "utf8")) }
    : next(url, context);`)}`,
);

export default (await import("./thread.js")).default;
