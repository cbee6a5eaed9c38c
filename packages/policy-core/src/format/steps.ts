/** Long work that yields wherever it can be paused, so that whoever runs it may do other things in between. */
export type Steps<Result> = Generator<void, Result, void>;

/** Takes every step, with no pause. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
