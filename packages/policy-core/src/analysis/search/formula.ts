/** A part of a call that varies on its own: the tool, the role, one group, one parameter. */
export interface Variable {
  /** Fixes an atom's answer. If no value is left, returns the assumed atoms that clash. */
  assume(atom: Atom, answer: boolean): Atom[] | undefined;
  /** Takes back the last assumption, whether or not it clashed. */
  retract(): void;
}

/** One yes-or-no question about one variable of a call. Equal questions share one atom. */
export interface Atom {
  readonly kind: "atom";
  readonly variable: Variable;
  /** The answer that the search has fixed, if it has. */
  assumed: boolean | undefined;
  /** The answer for the variable's present value. */
  test(): boolean;
}

export type Formula = Atom | { readonly kind: "all" | "any"; readonly parts: readonly Formula[] };

export const ALWAYS: Formula = { kind: "all", parts: [] };

function combine(kind: "all" | "any", parts: readonly Formula[]): Formula {
  const flat = parts.flatMap((part) => (part.kind === kind ? part.parts : [part]));
  return flat.length === 1 && flat[0] ? flat[0] : { kind, parts: flat };
}

export const allOf = (parts: readonly Formula[]): Formula => combine("all", parts);

export const anyOf = (parts: readonly Formula[]): Formula => combine("any", parts);

/** The formula's value for the call that the search has in hand. */
export function holds(formula: Formula): boolean {
  if (formula.kind === "atom") return formula.assumed ?? formula.test();
  return formula.kind === "all" ? formula.parts.every(holds) : formula.parts.some(holds);
}

/** Whether the assumptions alone give the formula this value. */
function isSettled(formula: Formula, value: boolean): boolean {
  if (formula.kind === "atom") return formula.assumed === value;
  const settled = (part: Formula): boolean => isSettled(part, value);
  return (formula.kind === "all") === value ? formula.parts.every(settled) : formula.parts.some(settled);
}

/** Adds atoms that suffice to give the formula the value it has, taking assumed ones where there is a choice. */
export function collectCauses(formula: Formula, value: boolean, causes: Atom[]): void {
  if (formula.kind === "atom") {
    causes.push(formula);
  } else if ((formula.kind === "all") === value) {
    for (const part of formula.parts) collectCauses(part, value, causes);
  } else {
    const { parts } = formula;
    const part = parts.find((each) => isSettled(each, value)) ?? parts.find((each) => holds(each) === value);
    if (part) collectCauses(part, value, causes);
  }
}
