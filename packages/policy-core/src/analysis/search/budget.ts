class OutOfBudget extends Error {}

/** Counts steps of work. Steps, unlike time, give the same answer on every machine. */
export interface Budget {
  spend(steps: number): void;
  /** Runs `work` with at most `limit` of the remaining steps; undefined if they run out. */
  within<Result>(limit: number, work: () => Result): Result | undefined;
}

export function createBudget(total: number): Budget {
  let left = total;
  let floor = 0;
  return {
    spend(steps) {
      left -= steps;
      if (left < floor) throw new OutOfBudget();
    },
    within(limit, work) {
      if (left <= 0) return undefined;
      floor = Math.max(0, left - limit);
      try {
        return work();
      } catch (error) {
        // Paths through dozens of long lists can use up the stack before the steps.
        if (error instanceof OutOfBudget || error instanceof RangeError) return undefined;
        throw error;
      }
    },
  };
}
