/**
 * Gives a function that queues an item. `handle` takes a batch off the front of the queue, and must not reject.
 * What arrives meanwhile waits for its next turn, so batches grow with the load and nothing waits for a timer.
 */
export function batchQueue<Item>(
  handle: (queue: Item[]) => Promise<void>,
  onEmpty?: () => void,
): (item: Item) => void {
  const queue: Item[] = [];
  let isDraining = false;

  async function drain(): Promise<void> {
    isDraining = true;
    do {
      // Lets the other requests of this turn of the event loop join in.
      await new Promise(setImmediate);
      await handle(queue);
    } while (queue.length > 0);
    isDraining = false;
    onEmpty?.();
  }

  return (item) => {
    queue.push(item);
    if (!isDraining) void drain();
  };
}
