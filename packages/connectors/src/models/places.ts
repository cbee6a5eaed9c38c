export type WithPlace = <T>(work: () => Promise<T>, signal?: AbortSignal) => Promise<T>;

/** Lets `count` pieces of work run at once. The rest wait in order, and leave the queue when cancelled. */
export function createPlaces(count: number): WithPlace {
  const waiting = new Set<() => void>();
  let free = count;

  function waitForPlace(signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        waiting.delete(enter);
        reject(signal?.reason);
      };
      const enter = (): void => {
        waiting.delete(enter);
        signal?.removeEventListener("abort", leave);
        resolve();
      };
      waiting.add(enter);
      signal?.addEventListener("abort", leave, { once: true });
    });
  }

  return async (work, signal) => {
    signal?.throwIfAborted();
    if (free > 0) free--;
    else await waitForPlace(signal);
    try {
      return await work();
    } finally {
      const [next] = waiting;
      if (next) next();
      else free++;
    }
  };
}
