// A decision has a budget of work, so that no call holds a process for long. It is counted in steps, not timed,
// so the same call always gets the same answer. A step is about ten nanoseconds.
import { LIMITS } from "../format/limits.js";
import { unreadable } from "./result.js";

export const TOO_MUCH_WORK = unreadable("is not tested, since this call takes more work than a decision may");

/** What reading one value costs, before its operator does anything. */
export const STEPS_PER_VALUE = 10;

/** A comparison this small is never charged, so a large parameter cannot hide the small ones beside it. */
const FREE_STEPS = 1000;

export class Work {
  constructor(private left: number = LIMITS.decisionSteps) {}

  get isSpent(): boolean {
    return this.left === 0;
  }

  /** The most that the next condition may take. */
  get allowance(): number {
    return Math.max(this.left, FREE_STEPS);
  }

  /** Gives whether the steps were within the allowance. */
  take(steps: number): boolean {
    if (steps <= FREE_STEPS) return true;
    const isWithin = steps <= this.left;
    this.left = isWithin ? this.left - steps : 0;
    return isWithin;
  }
}

/** Allows only what is free, and so never changes. The fast path has this, and leaves the rest to the walk. */
export const FREE_WORK = new Work(0);
