// Enforces which package may import which, and that the pure ones stay pure. See docs/architecture.md.
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import ts from "typescript";

const PURE = ["policy-core", "tool-policy", "rule-eval", "scenarios"];

const MAY_IMPORT = {
  "packages/policy-core": [],
  "packages/tool-policy": ["policy-core"],
  "packages/rule-eval": [],
  "packages/scenarios": ["policy-core", "tool-policy", "rule-eval"],
  "packages/connectors": PURE,
  "packages/service": [...PURE, "connectors"],
  "packages/client": ["policy-core"],
  "apps/api": [...PURE, "service"],
  "apps/worker": ["service"],
  "apps/cli": [...PURE, "connectors", "client"],
  "apps/web": [...PURE, "client"],
};

const WITHOUT_NODE = [...PURE, "client", "web"];
const IMPURE_NAMES = [
  "process",
  "Buffer",
  "globalThis",
  "fetch",
  "WebSocket",
  "XMLHttpRequest",
  "performance",
  "eval",
  "Function",
];
const IMPURE_TEXT = ["Date.now", "new Date()", "Math.random"];

const root = resolve(process.argv[2] ?? ".");
const problems = [];

for (const parent of ["packages", "apps"]) {
  for (const entry of readdirSync(join(root, parent), { withFileTypes: true })) {
    if (entry.isDirectory()) checkPackage(`${parent}/${entry.name}`, entry.name);
  }
}

function checkPackage(folder, name) {
  if (!MAY_IMPORT[folder]) return void problems.push(`${folder}: is not in the table of imports`);
  const { dependencies, devDependencies, peerDependencies } = JSON.parse(
    readFileSync(join(root, folder, "package.json"), "utf8"),
  );
  const declared = { ...dependencies, ...devDependencies, ...peerDependencies };
  const source = join(root, folder, "src");

  function importProblem(file, specifier) {
    // Example policies are data, which `rulebench init` bundles.
    if (specifier.endsWith(".yaml")) return false;
    if (specifier.startsWith(".")) {
      return (
        relative(join(root, folder), resolve(dirname(file), specifier)).startsWith("..") &&
        "reaches outside its package"
      );
    }
    if (isBuiltin(specifier))
      return WITHOUT_NODE.includes(name) && "is Node's, and this package runs in browsers";
    const [packageName, sibling] = /^@rulebench\/([^/]+)|^(?:@[^/]+\/)?[^/]+/.exec(specifier);
    if (sibling && !MAY_IMPORT[folder].includes(sibling)) return `may not be imported by ${name}`;
    return !declared[packageName] && "is not among this package's dependencies";
  }

  for (const path of readdirSync(source, { recursive: true })) {
    if (!/\.tsx?$/.test(path) || /\.(test|support)\.tsx?$/.test(path)) continue;
    const file = join(source, path);
    const tree = ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true);
    const report = (position, text) =>
      problems.push(
        `${relative(root, file)}:${tree.getLineAndCharacterOfPosition(position).line + 1}: ${text}`,
      );

    for (const { fileName, pos } of ts.preProcessFile(tree.text).importedFiles) {
      const problem = importProblem(file, fileName);
      if (problem) report(pos, `"${fileName}" ${problem}`);
    }
    if (PURE.includes(name)) findImpurities(tree, report);
  }
}

function findImpurities(node, report) {
  const isGlobal = ts.isIdentifier(node) && node.parent.name !== node && IMPURE_NAMES.includes(node.text);
  const isClock =
    (ts.isPropertyAccessExpression(node) || ts.isNewExpression(node)) && IMPURE_TEXT.includes(node.getText());
  if (isGlobal || isClock) report(node.getStart(), `${node.getText()} may not be used in a pure package`);
  if (
    ts.isVariableStatement(node) &&
    ts.isSourceFile(node.parent) &&
    !(node.declarationList.flags & ts.NodeFlags.Const)
  ) {
    report(node.getStart(), "a pure package keeps no global state");
  }
  ts.forEachChild(node, (child) => void findImpurities(child, report));
}

console.log(problems.join("\n") || "Imports follow the rules.");
process.exitCode = problems.length > 0 ? 1 : 0;
