import { indexCatalog } from "../../chain/catalog.js";
import type { Pieces } from "../../format/glob.js";
import type { CatalogTool, Target } from "../../index.js";
import type { Budget } from "../search/budget.js";
import { type Atom, allOf, type Formula } from "../search/formula.js";
import { createVariable } from "../search/variable.js";
import { matchesPieces, solveGlobs } from "../solvers/globs.js";
import { type Demand, found, IMPOSSIBLE, meets, type Solution } from "../solvers/solution.js";

interface NameCheck {
  readonly field: keyof Target;
  readonly pieces: Pieces;
  /** Passes when the name does not match. */
  readonly negated: boolean;
  test(value: CatalogTool): boolean;
}

export interface TargetVariable {
  matches(target: Target): Formula;
  hasNoPack(): Atom;
  value(): CatalogTool;
}

const EMPTY: Pieces = [""];

/** A call's tool and pack. They vary together, as the catalog ties a tool that it knows to its packs. */
export function createTargetVariable(catalog: readonly CatalogTool[], budget: Budget): TargetVariable {
  const packsOf = indexCatalog(catalog);
  const entriesOf = (name: string): CatalogTool[] =>
    (packsOf.get(name) ?? []).map((pack) => ({ name, pack }));
  const listed = [...packsOf.keys()].flatMap(entriesOf);

  function solve(demands: readonly Demand<NameCheck>[]): Solution<CatalogTool> {
    const patterns = (field: keyof Target, wanted: boolean): Pieces[] =>
      demands
        .filter(({ check, passes }) => check.field === field && (passes !== check.negated) === wanted)
        .map(({ check }) => check.pieces);
    const [wantedTools, wantedPacks] = [patterns("tool", true), patterns("pack", true)];
    const exact = wantedTools.find((pieces) => pieces.length === 1)?.[0];
    const candidates = exact === undefined ? listed : entriesOf(exact);
    budget.spend(demands.length + candidates.length);
    const known = candidates.find((tool) => meets(demands, tool));
    if (known) return found(known);

    const pack =
      wantedPacks.length > 0 ? solveGlobs(wantedPacks, [EMPTY, ...patterns("pack", false)], budget) : "";
    if (pack === undefined) return IMPOSSIBLE;
    const unwantedTools = [EMPTY, ...patterns("tool", false)];
    for (;;) {
      const name = solveGlobs(wantedTools, unwantedTools, budget);
      if (name === undefined) return IMPOSSIBLE;
      if (!packsOf.has(name)) return found(pack ? { name, pack } : { name });
      unwantedTools.push([name]);
    }
  }

  const variable = createVariable<CatalogTool, NameCheck>(listed[0] ?? { name: "example" }, solve, budget);
  const atom = (field: keyof Target, pattern: string, negated = false): Atom =>
    variable.atom(`${field} ${negated} ${pattern}`, () => {
      const pieces = pattern.split("*");
      const test = ({ name, pack }: CatalogTool): boolean => {
        const text = field === "tool" ? name : pack;
        return (typeof text === "string" && matchesPieces(pieces, text)) !== negated;
      };
      return { field, pieces, negated, test };
    });

  return {
    matches: ({ tool, pack }) =>
      allOf([
        ...(tool === undefined ? [] : [atom("tool", tool)]),
        ...(pack === undefined ? [] : [atom("pack", pack)]),
      ]),
    hasNoPack: () => atom("pack", "*", true),
    value: variable.value,
  };
}
