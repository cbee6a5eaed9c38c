/** Background work gets a place only when no other work is waiting for one. */
export type Lane = "foreground" | "background";

export type WithPlace = <T>(lane: Lane, work: () => Promise<T>, signal: AbortSignal) => Promise<T>;

/** Lets `count` pieces of work run at once. The rest wait in order, and leave the queue when cancelled. */
export function createPlaces(count: number): WithPlace {
  const lanes = { foreground: new Set<() => void>(), background: new Set<() => void>() };
  let free = count;

  function waitForPlace(waiting: Set<() => void>, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        waiting.delete(enter);
        reject(signal.reason);
      };
      const enter = (): void => {
        waiting.delete(enter);
        signal.removeEventListener("abort", leave);
        resolve();
      };
      waiting.add(enter);
      signal.addEventListener("abort", leave, { once: true });
    });
  }

  return async (lane, work, signal) => {
    signal.throwIfAborted();
    if (free > 0) free--;
    else await waitForPlace(lanes[lane], signal);
    try {
      return await work();
    } finally {
      const [next] = lanes.foreground.size > 0 ? lanes.foreground : lanes.background;
      if (next) next();
      else free++;
    }
  };
}
