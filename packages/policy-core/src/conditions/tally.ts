import type { Match } from "../schemas/match.js";
import { isUnknown, NO_ITEMS, type TestResult, type Unknown } from "./result.js";

/** Counts the results of a list's values, and says whether they are enough for a `match`. */
export class Tally {
  private matched = 0;
  private failed = 0;
  private unknown = 0;
  private firstUnknown: Unknown | undefined;

  constructor(
    private readonly match: Match,
    private readonly negated: boolean,
  ) {}

  /** One value's result, with `not` already applied. */
  add(result: TestResult): void {
    if (isUnknown(result)) {
      this.unknown++;
      this.firstUnknown ??= result;
    } else if (result) this.matched++;
    else this.failed++;
  }

  /** One value's comparison, to which `not` applies. */
  addComparison(result: TestResult): void {
    this.add(isUnknown(result) ? result : result !== this.negated);
  }

  /** A comparison that is near enough where one match settles it, and else is unknown. */
  addLooseMatch(unknown: Unknown): void {
    this.add(this.match === "all" || this.negated ? unknown : true);
  }

  /** Any number of unknown values. */
  addUnreadable(unknown: Unknown): void {
    this.unknown = Number.POSITIVE_INFINITY;
    this.firstUnknown ??= unknown;
  }

  /** An empty list. It often means "everything", so it never satisfies `all`. */
  addNoItems(required: boolean): void {
    if (required) this.addUnreadable(NO_ITEMS);
    else this.add(this.match === "all" ? NO_ITEMS : false);
  }

  result(): TestResult {
    if (this.match === "all") return this.failed === 0 && (this.firstUnknown ?? true);
    const needed = this.match === "any" ? 1 : this.match.at_least;
    if (this.matched >= needed) return true;
    return this.matched + this.unknown >= needed && (this.firstUnknown as Unknown);
  }
}
