/** Maps in order, `limit` at a time. The first failure cancels what is running and starts nothing more. */
export async function mapConcurrently<T, R>(
  items: readonly T[],
  { limit, signal }: { limit: number; signal?: AbortSignal },
  work: (item: T, signal: AbortSignal) => Promise<R>,
): Promise<R[]> {
  if (!(limit >= 1)) throw new RangeError(`The concurrency must be at least 1, not ${limit}.`);
  const failed = new AbortController();
  const stop = signal ? AbortSignal.any([signal, failed.signal]) : failed.signal;
  const results: R[] = [];
  const queue = items.entries();
  async function drain(): Promise<void> {
    for (const [index, item] of queue) {
      stop.throwIfAborted();
      results[index] = await work(item, stop);
    }
  }
  try {
    await Promise.all(Array.from({ length: Math.min(limit, items.length) }, drain));
  } catch (error) {
    failed.abort();
    throw error;
  }
  return results;
}
