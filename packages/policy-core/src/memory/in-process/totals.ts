import { CALLS_SHOWN, type CallMark, type Counted, type Total } from "../store.js";

type Item = CallMark & Counted & { isRemoved: boolean };

/** One key's calls in the order of their times, with their running total, so that reading takes no longer as they grow. */
interface Queue {
  items: Item[];
  first: number;
  millionths: bigint;
  calls: number;
  unknown: number;
}

/** The counts or sums of one place. */
export class Totals {
  readonly #queues = new Map<string | null, Queue>();
  readonly #byId = new Map<string, Item>();

  get count(): number {
    return this.#byId.size;
  }

  add(call: CallMark, { key, millionths }: Counted): void {
    if (this.#byId.has(call.id)) return;
    const item: Item = { id: call.id, tool: call.tool, time: call.time, key, millionths, isRemoved: false };
    const queue = this.#queues.get(key) ?? { items: [], first: 0, millionths: 0n, calls: 0, unknown: 0 };
    this.#queues.set(key, queue);
    this.#byId.set(call.id, item);
    let at = queue.items.length;
    while (at > queue.first && (queue.items[at - 1] as Item).time > item.time) at--;
    if (at === queue.items.length) queue.items.push(item);
    else queue.items.splice(at, 0, item);
    queue.calls += 1;
    if (millionths === null) queue.unknown += 1;
    else queue.millionths += millionths;
  }

  remove(id: string): void {
    const item = this.#byId.get(id);
    const queue = item && this.#queues.get(item.key);
    if (!item || !queue) return;
    this.#byId.delete(id);
    item.isRemoved = true;
    queue.calls -= 1;
    if (item.millionths === null) queue.unknown -= 1;
    else queue.millionths -= item.millionths;
    if (queue.calls === 0) this.#queues.delete(item.key);
    while (queue.items.at(-1)?.isRemoved) queue.items.pop();
  }

  /** Forgets the calls of these keys, or of all, that are no newer than `since`. */
  expire(since: number, keys: Iterable<string | null> = this.#queues.keys()): void {
    for (const key of keys) {
      const queue = this.#queues.get(key);
      if (!queue) continue;
      for (let item = queue.items[queue.first]; item && item.time <= since; item = queue.items[++queue.first])
        if (!item.isRemoved) this.remove(item.id);
      if (queue.first * 2 > queue.items.length) {
        queue.items = queue.items.slice(queue.first);
        queue.first = 0;
      }
    }
  }

  read(since: number, keys: readonly string[] | undefined): Total[] {
    const wanted = keys ? new Set([...keys, null]) : [...this.#queues.keys()];
    this.expire(since, wanted);
    const totals: Total[] = [];
    for (const key of wanted) {
      const queue = this.#queues.get(key);
      if (!queue) continue;
      const { items, millionths, calls, unknown } = queue;
      const newest: Item[] = [];
      for (let at = items.length - 1; at >= queue.first && newest.length < CALLS_SHOWN; at--)
        if (!items[at]?.isRemoved) newest.push(items[at] as Item);
      totals.push({ key, millionths, calls, unknown, newest: newest.reverse() });
    }
    return totals;
  }
}
