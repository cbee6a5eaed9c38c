import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("./packages", import.meta.url));

const SERVICE_TESTS = ["packages/service/**/*.test.ts", "apps/{api,worker}/**/*.test.ts"];
const BROWSER_TESTS = ["apps/web/test/**/*.test.ts"];

const project = (name: string, test: object) => ({ extends: true as const, test: { name, ...test } });

export default defineConfig({
  resolve: {
    // Tests import siblings by name and get their source, so most need no build.
    alias: [
      { find: /^@rulebench\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@rulebench\/([\w-]+)\/([\w-]+)$/, replacement: `${packages}/$1/src/$2/index.ts` },
    ],
  },
  test: {
    // The default leaves a core free, which on two cores means one file at a time.
    maxWorkers: availableParallelism(),
    // Files take turns in one process, which loads the sources and compiles the embedded database once.
    isolate: false,
    setupFiles: ["test/support/between-files.ts"],
    env: { LANGSMITH_TRACING: "false", LANGCHAIN_TRACING_V2: "false" },
    // These only end a hung test. Speed is measured in benchmarks.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      project("unit", {
        include: ["{packages,apps,examples,test}/**/*.test.ts"],
        exclude: ["**/node_modules/**", ...SERVICE_TESTS, ...BROWSER_TESTS],
      }),
      project("pglite", { include: SERVICE_TESTS, env: { TEST_DATABASE_URL: "" } }),
      ...(process.env.TEST_DATABASE_URL ? [project("postgres", { include: SERVICE_TESTS })] : []),
      project("browser", { include: BROWSER_TESTS }),
    ],
  },
});
