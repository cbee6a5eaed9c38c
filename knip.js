import { PUBLISHED, ROOT, readManifest } from "./scripts/published-packages.mjs";

const TESTS = "**/*.test.ts";

/** What a published package exports is used by its users. */
const libraries = PUBLISHED.filter(({ entries }) => entries.length > 0).map(({ name, entries }) => [
  `packages/${name}`,
  {
    entry: [
      TESTS,
      ...entries.map(({ file }) => (file === "index" ? "src/index.ts" : `src/${file}/index.ts`)),
    ],
  },
]);

export default {
  ignore: [
    "test/released-manuals/0.*/**",
    "packages/client/src/openapi.ts",
    // The web app's bundler and the compiler find these in place of library.cjs.
    "packages/policy-core/src/expressions/library.{browser.ts,d.cts}",
  ],
  ignoreExportsUsedInFile: true,
  ignoreBinaries: ["mount", "umount", "pg_dump", "strace"],
  workspaces: {
    ".": {
      entry: [
        "{scripts,benchmarks,examples}/**/*.{mjs,ts}",
        "test/**/*.test.ts",
        "test/real-hosts/*.mjs",
        "test/packages/support/in-the-browser.mjs",
      ],
      ignoreDependencies: [
        // These are the published packages' own, and a test keeps the two lists alike.
        ...Object.keys(readManifest(ROOT).dependencies),
        // Bundled into policy-core, also when a git URL is installed.
        "@marcbachmann/cel-js",
        // Started by their paths.
        "@arethetypeswrong/cli",
        "@modelcontextprotocol/server-filesystem",
        "@modelcontextprotocol/server-memory",
        "turbo",
      ],
    },
    ...Object.fromEntries(libraries),
    // Each feature's tables.ts adds to the type of the database, and is imported by nothing.
    "packages/service": { entry: [TESTS, "src/*/tables.ts"], includeEntryExports: true },
    "apps/api": { entry: [TESTS, "src/{main,operator}.ts"] },
    "apps/cli": {
      entry: [TESTS, "src/{main,hook/main,all-commands}.ts", "test/gateway/servers/*.mjs"],
      // A test reads a schema from it.
      ignoreDependencies: ["@microsoft/jest-sarif"],
    },
    "apps/web": { entry: [TESTS] },
    "apps/worker": { entry: ["src/main.ts"] },
  },
};
