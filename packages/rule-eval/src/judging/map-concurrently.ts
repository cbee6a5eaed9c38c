import pMap from "p-map";

/** Maps in order, `limit` at a time. The first failure also cancels what is running, which p-map leaves alone. */
export function mapConcurrently<T, R>(
  items: readonly T[],
  { limit, signal }: { limit: number; signal?: AbortSignal },
  work: (item: T, signal: AbortSignal) => Promise<R>,
): Promise<R[]> {
  const failed = new AbortController();
  const stop = signal ? AbortSignal.any([signal, failed.signal]) : failed.signal;
  const start = (item: T): Promise<R> => {
    stop.throwIfAborted();
    return work(item, stop);
  };
  return pMap(items, start, { concurrency: limit }).catch((error) => {
    failed.abort();
    throw error;
  });
}
