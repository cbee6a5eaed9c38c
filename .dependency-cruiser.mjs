// Which package may import which. docs/architecture.md has the table, and biome.json keeps the pure packages pure.
import { existsSync, readFileSync } from "node:fs";

const PURE = ["policy-core", "tool-policy", "rule-eval", "scenarios"];

const MAY_IMPORT = {
  "packages/policy-core": [],
  "packages/tool-policy": ["policy-core"],
  "packages/rule-eval": [],
  "packages/scenarios": ["policy-core", "tool-policy", "rule-eval"],
  "packages/connectors": PURE,
  "packages/gateway": ["policy-core"],
  "packages/service": [...PURE, "connectors", "gateway"],
  "packages/client": ["policy-core"],
  "apps/api": [...PURE, "service", "gateway"],
  "apps/worker": ["service"],
  "apps/cli": [...PURE, "connectors", "gateway", "client"],
  "apps/web": [...PURE, "client"],
};

const anyOf = (names) => `(?:${names.join("|")})`;
const PACKAGE = "^((?:packages|apps)/[^/]+)/";
const SERVICE = "^packages/service/src/";
const PLUMBING = `${SERVICE}${anyOf(["database", "jobs", "runtime", "requests"])}/`;

/** A sibling resolves to its source, through tsconfig.json, so its place in package.json is looked up here. */
function siblingRule([folder, siblings]) {
  const file = `${folder}/package.json`;
  const manifest = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  const declared = { ...manifest.dependencies, ...manifest.devDependencies, ...manifest.peerDependencies };
  const allowed = siblings.filter((name) => declared[`@rulebench/${name}`]).map((name) => `packages/${name}`);
  return {
    name: "not-this-sibling",
    comment: `${folder} may import these, once its package.json lists them: ${siblings.join(", ") || "none"}.`,
    from: { path: `^${folder}/` },
    to: { path: PACKAGE, pathNot: `^${anyOf([folder, ...allowed])}/` },
  };
}

const rules = [
  ...Object.entries(MAY_IMPORT).map(siblingRule),
  {
    name: "not-a-dependency",
    comment: "List it in this package's package.json.",
    from: { path: PACKAGE },
    // A peer that is also in peerDependenciesMeta is reported as both listed and not.
    to: { dependencyTypes: ["npm-no-pkg", "npm-unknown", "unknown"], dependencyTypesNot: ["npm-peer"] },
  },
  {
    name: "not-in-the-table",
    comment: "Add a new package to MAY_IMPORT.",
    from: { path: PACKAGE, pathNot: `^${anyOf(Object.keys(MAY_IMPORT))}/` },
    to: {},
  },
  {
    name: "outside-its-package",
    comment: "Import a sibling by its name. Only the example policies, which are data, come from elsewhere.",
    from: { path: PACKAGE },
    to: {
      dependencyTypes: ["local"],
      dependencyTypesNot: ["aliased"],
      pathNot: ["^$1/", "^examples/.*\\.yaml$"],
    },
  },
  {
    name: "node-in-a-browser",
    comment: "This package runs in browsers, which have none of Node's modules.",
    from: { path: `^(?:packages|apps)/${anyOf([...PURE, "client", "web"])}/` },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "plumbing-imports-a-feature",
    comment: "Features build on the service's plumbing, never the other way round.",
    from: { path: PLUMBING },
    to: { path: SERVICE, pathNot: [PLUMBING, `${SERVICE}start-up-error\\.ts$`] },
  },
  {
    name: "circle",
    comment: "Move what both files need, be it only a type, to a file of its own.",
    from: {},
    to: { circular: true },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: {
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default", "types"],
      mainFields: ["module", "main", "types"],
    },
    exclude: "\\.(?:test|support)\\.tsx?$",
    doNotFollow: "node_modules",
    skipAnalysisNotInRules: true,
  },
};
