import type { Budget } from "./budget.js";
import { type Atom, collectCauses, type Formula, holds } from "./formula.js";

/** A rule as the search sees it: when it applies, and whether the question lets it decide. */
export interface ChainRule {
  readonly id: string;
  readonly applies: Formula;
  readonly mayDecide: boolean;
}

/** Met by a call if the first rule that applies may decide or, when none applies, if the default may. */
export interface Chain {
  readonly rules: readonly ChainRule[];
  readonly defaultMayDecide: boolean;
}

export interface Question<Example> {
  readonly goal: Formula;
  readonly chains: readonly Chain[];
  /** Turns the call in hand into a checked example, or gives undefined if it does not stand up. */
  confirm(): Example | undefined;
}

export type Answer<Example> =
  | { kind: "example"; example: Example }
  /** A proof that there is no such call, which rests on these rules. */
  | { kind: "none"; rules: ReadonlySet<string> }
  | { kind: "unsure" };

/** Assumptions that cannot all stand, and the rules that show it. */
interface Conflict {
  readonly atoms: Set<Atom>;
  readonly rules: Set<string>;
}

interface Choice {
  readonly atom: Atom;
  /** Why the other answer failed, once it has been tried. */
  readonly otherAnswer?: Conflict;
}

/** How many calls may fail their check before the search gives up. */
const MOST_UNCONFIRMED = 8;

/**
 * Looks for a call that meets the goal and every chain.
 *
 * It keeps one concrete call in hand. While something rejects that call, it takes an atom behind the
 * rejection and tries both of its answers, the opposite one first. A dead end jumps back to the latest
 * choice that had a part in it. So it touches only rules that get in the way, and a search that runs
 * out of choices has covered every call.
 */
export function search<Example>(question: Question<Example>, budget: Budget): Answer<Example> {
  const given: Atom[] = [];
  const choices: Choice[] = [];
  let unconfirmed = 0;

  const choose = (choice: Choice, answer: boolean): Conflict | undefined => {
    const clash = choice.atom.variable.assume(choice.atom, answer);
    choices.push(choice);
    return clash && { atoms: new Set(clash), rules: new Set() };
  };

  /** Returns the conflict if no choice is left to change. */
  const backtrack = (start: Conflict | undefined): Conflict | undefined => {
    let conflict = start;
    while (conflict) {
      const choice = choices.pop();
      if (!choice) return conflict;
      const { atom, otherAnswer } = choice;
      const answer = atom.assumed;
      atom.variable.retract();
      if (!conflict.atoms.delete(atom)) continue;
      conflict = otherAnswer
        ? merge(conflict, otherAnswer, budget)
        : choose({ atom, otherAnswer: conflict }, !answer);
    }
    return undefined;
  };

  try {
    for (const part of question.goal.kind === "all" ? question.goal.parts : [question.goal]) {
      if (part.kind !== "atom" || part.assumed) continue;
      const clash = part.variable.assume(part, true);
      given.push(part);
      if (clash) return { kind: "none", rules: new Set() };
    }
    for (;;) {
      const rejection = findRejection(question, budget);
      const open = rejection?.causes.find((atom) => atom.assumed === undefined);
      let conflict: Conflict | undefined;
      if (open) {
        conflict = choose({ atom: open }, !open.test());
      } else if (rejection) {
        conflict = {
          atoms: new Set(rejection.causes),
          rules: new Set(rejection.rule && [rejection.rule.id]),
        };
      } else {
        const example = question.confirm();
        if (example !== undefined) return { kind: "example", example };
        if (++unconfirmed >= MOST_UNCONFIRMED) return { kind: "unsure" };
        conflict = { atoms: new Set(choices.map(({ atom }) => atom)), rules: new Set() };
      }
      const proof = backtrack(conflict);
      if (proof) return unconfirmed > 0 ? { kind: "unsure" } : { kind: "none", rules: proof.rules };
    }
  } finally {
    for (const atom of [...given, ...choices.map((choice) => choice.atom)].reverse()) atom.variable.retract();
  }
}

function findRejection(
  { goal, chains }: Question<unknown>,
  budget: Budget,
): { causes: Atom[]; rule?: ChainRule } | undefined {
  const causes: Atom[] = [];
  if (!holds(goal)) {
    collectCauses(goal, false, causes);
    return { causes };
  }
  for (const { rules, defaultMayDecide } of chains) {
    const index = rules.findIndex(({ applies }) => holds(applies));
    const rule = rules[index];
    const passed = rule ? index : rules.length;
    budget.spend(passed + 1);
    if (rule ? rule.mayDecide : defaultMayDecide) continue;
    if (rule) collectCauses(rule.applies, true, causes);
    for (const earlier of rules.slice(0, passed))
      if (earlier.mayDecide) collectCauses(earlier.applies, false, causes);
    return { causes, rule };
  }
  return undefined;
}

function merge(into: Conflict, other: Conflict, budget: Budget): Conflict {
  budget.spend(other.atoms.size + other.rules.size);
  for (const atom of other.atoms) into.atoms.add(atom);
  for (const rule of other.rules) into.rules.add(rule);
  return into;
}
