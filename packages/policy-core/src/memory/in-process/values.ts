import { type CallMark, type Kept, PLACE_LIMITS } from "../store.js";

type Item = Kept & { readonly call: CallMark };

/** The newest values, or the collected texts, of one place. */
export class Values {
  readonly #items = new Map<string, Item>();
  characters = 0;

  get count(): number {
    return this.#items.size;
  }

  /** False if there is no room, and the key then holds nothing. */
  set(item: Item, since: number): boolean {
    this.clear(item.key);
    const hasRoom = (): boolean =>
      this.count < PLACE_LIMITS.keys && this.characters + item.size <= PLACE_LIMITS.characters;
    if (!hasRoom()) this.expire(since);
    if (!hasRoom()) return false;
    this.#items.set(item.key, item);
    this.characters += item.size;
    return true;
  }

  clear(key: string): void {
    this.characters -= this.#items.get(key)?.size ?? 0;
    this.#items.delete(key);
  }

  expire(since: number): void {
    for (const { key, call } of this.#items.values()) {
      if (call.time > since) return;
      this.clear(key);
    }
  }

  read(since: number, keys: readonly string[] | undefined): Item[] {
    const items = keys
      ? [...new Set(keys)].flatMap((key) => this.#items.get(key) ?? [])
      : [...this.#items.values()];
    return items.filter(({ call }) => call.time > since);
  }
}
