import type { Budget } from "./budget.js";
import { type Atom, collectCauses, type Formula, holds } from "./formula.js";

/** A rule as the search sees it: when it applies, and whether the question lets it decide. */
export interface Link {
  readonly id: string;
  readonly applies: Formula;
  readonly welcome: boolean;
}

/** Met by a call if the first link that applies is welcome or, when none applies, if the default is. */
export interface Chain {
  readonly links: readonly Link[];
  readonly defaultWelcome: boolean;
}

export interface Question<Example> {
  readonly goal: Formula;
  readonly chains: readonly Chain[];
  /** Turns the call in hand into a checked example, or gives undefined if it does not stand up. */
  confirm(): Example | undefined;
}

export type Answer<Example> =
  | { kind: "example"; example: Example }
  /** A proof that there is no such call, which rests on these links. */
  | { kind: "none"; links: ReadonlySet<string> }
  | { kind: "unsure" };

/** Assumptions that cannot all stand, and the links that show it. */
interface Conflict {
  readonly atoms: Set<Atom>;
  readonly links: Set<string>;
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
    const clash = choice.atom.facet.assume(choice.atom, answer);
    choices.push(choice);
    return clash && { atoms: new Set(clash), links: new Set() };
  };

  /** Returns the conflict if no choice is left to change. */
  const backtrack = (start: Conflict | undefined): Conflict | undefined => {
    let conflict = start;
    while (conflict) {
      const choice = choices.pop();
      if (!choice) return conflict;
      const { atom, otherAnswer } = choice;
      const answer = atom.assumed;
      atom.facet.retract();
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
      const clash = part.facet.assume(part, true);
      given.push(part);
      if (clash) return { kind: "none", links: new Set() };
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
          links: new Set(rejection.link && [rejection.link.id]),
        };
      } else {
        const example = question.confirm();
        if (example !== undefined) return { kind: "example", example };
        if (++unconfirmed >= MOST_UNCONFIRMED) return { kind: "unsure" };
        conflict = { atoms: new Set(choices.map(({ atom }) => atom)), links: new Set() };
      }
      const proof = backtrack(conflict);
      if (proof) return unconfirmed > 0 ? { kind: "unsure" } : { kind: "none", links: proof.links };
    }
  } finally {
    for (const atom of [...given, ...choices.map((choice) => choice.atom)].reverse()) atom.facet.retract();
  }
}

function findRejection(
  { goal, chains }: Question<unknown>,
  budget: Budget,
): { causes: Atom[]; link?: Link } | undefined {
  const causes: Atom[] = [];
  if (!holds(goal)) {
    collectCauses(goal, false, causes);
    return { causes };
  }
  for (const { links, defaultWelcome } of chains) {
    const index = links.findIndex(({ applies }) => holds(applies));
    const link = links[index];
    const passed = link ? index : links.length;
    budget.spend(passed + 1);
    if (link ? link.welcome : defaultWelcome) continue;
    if (link) collectCauses(link.applies, true, causes);
    for (const earlier of links.slice(0, passed))
      if (earlier.welcome) collectCauses(earlier.applies, false, causes);
    return { causes, link };
  }
  return undefined;
}

function merge(into: Conflict, other: Conflict, budget: Budget): Conflict {
  budget.spend(other.atoms.size + other.links.size);
  for (const atom of other.atoms) into.atoms.add(atom);
  for (const link of other.links) into.links.add(link);
  return into;
}
