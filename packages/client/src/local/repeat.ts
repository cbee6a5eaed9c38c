/** Runs `step` now and again `milliseconds` after each run ends, without keeping the process alive. */
export function repeat(
  milliseconds: number,
  step: () => Promise<void>,
  onError: (error: Error) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  async function run(): Promise<void> {
    await step().catch(onError);
    if (isStopped) return;
    timer = setTimeout(run, milliseconds);
    (timer as { unref?: () => void }).unref?.();
  }
  void run();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}

/** Shares a run that is under way, so that two never overlap. */
export function oneAtATime(step: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  return () => {
    running ??= step().finally(() => {
      running = undefined;
    });
    return running;
  };
}

export const REQUEST_TIMEOUT_MS = 15_000;
