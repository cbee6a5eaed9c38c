import type { Match } from "../schemas/policy.js";
import { type Doubt, isDoubt, NO_ITEMS, type Outcome } from "./outcome.js";

/** Counts the outcomes of a list's values, and says whether they are enough for a `match`. */
export class Tally {
  private matched = 0;
  private failed = 0;
  private unknown = 0;
  private doubt: Doubt | undefined;

  constructor(
    private readonly match: Match,
    private readonly negated: boolean,
  ) {}

  /** One value's outcome, with `not` already applied. */
  add(outcome: Outcome): void {
    if (isDoubt(outcome)) {
      this.unknown++;
      this.doubt ??= outcome;
    } else if (outcome) this.matched++;
    else this.failed++;
  }

  /** One value's comparison, to which `not` applies. */
  addComparison(outcome: Outcome): void {
    this.add(isDoubt(outcome) ? outcome : outcome !== this.negated);
  }

  /** Any number of unknown values. */
  addUnreadable(doubt: Doubt): void {
    this.unknown = Number.POSITIVE_INFINITY;
    this.doubt ??= doubt;
  }

  /** An empty list. It often means "everything", so it never satisfies `all`. */
  addNoItems(required: boolean): void {
    if (required) this.addUnreadable(NO_ITEMS);
    else this.add(this.match === "all" ? NO_ITEMS : false);
  }

  outcome(): Outcome {
    if (this.match === "all") return this.failed === 0 && (this.doubt ?? true);
    const needed = this.match === "any" ? 1 : this.match.at_least;
    if (this.matched >= needed) return true;
    return this.matched + this.unknown >= needed && (this.doubt as Doubt);
  }
}
