import { join } from "node:path";
import ts from "typescript";
import { PUBLISHED } from "../../../scripts/published-packages.mjs";
import { compareShapes } from "./compare-shapes.mjs";
import { createShaper } from "./type-shapes.mjs";

const BUILT_ENTRIES = Object.fromEntries(
  PUBLISHED.flatMap(({ folder, entries }) =>
    entries.map(({ specifier, file }) => [specifier, join(folder, "dist", `${file}.d.ts`)]),
  ),
);

/** The shape of each value and type that each entry point exports, from its declarations. */
export function describeExports(
  filesByEntry = BUILT_ENTRIES,
  lib = ["lib.es2023.d.ts", "lib.webworker.d.ts"],
) {
  const program = ts.createProgram(Object.values(filesByEntry), {
    strict: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.Node16,
    lib,
    types: [],
  });
  const checker = program.getTypeChecker();

  const exported = Object.entries(filesByEntry).flatMap(([entry, file]) => {
    const source = program.getSourceFile(file);
    if (!source) throw new Error(`${file} is missing. Run \`npm run setup\` first.`);
    return checker.getExportsOfModule(checker.getSymbolAtLocation(source)).map((alias) => {
      const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      const isValue = Boolean(symbol.flags & ts.SymbolFlags.Value);
      const type = isValue ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol);
      return { entry, name: alias.name, isValue, type };
    });
  });

  const { shapeOf, definitions } = createShaper(
    program,
    exported.filter(({ isValue }) => !isValue),
  );
  const described = { values: {}, types: {}, definitions };
  for (const { entry, name, isValue, type } of exported) {
    described[isValue ? "values" : "types"][`${entry} ${name}`] = shapeOf(type);
  }
  return described;
}

export function breaksOfExports(released, now) {
  return Object.entries({ values: "out", types: "named" }).flatMap(([kind, flow]) =>
    Object.entries(released[kind]).flatMap(([name, shape]) =>
      now[kind][name]
        ? compareShapes({ ...released, shape }, { ...now, shape: now[kind][name] }, flow, name)
        : [`${name} is gone`],
    ),
  );
}
