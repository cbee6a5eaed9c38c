import { matchAt } from "./spans.js";

/** The object or list that a text holds as JSON, if it does. */
export function parseJsonText(text: string): object | undefined {
  // A failed parse is slow, so texts that merely start with a bracket are not tried.
  if (text.length < 7 || !/^\s*(?:\{\s*"|\[\s*["[{\d])/.test(text) || !/[\]}]$/.test(text.trimEnd()))
    return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const SPACING = /[\s,:]*/y;
const LITERAL = /[^\s,\]}]+/y;

/** For a copy of an object whose keys were changed, the new name of each. */
export type RenamedKeys = ReadonlyMap<object, ReadonlyMap<string, string>>;

/**
 * Writes into JSON text what differs between `before`, which it holds, and `after`. The rest stays to the
 * byte, which writing it anew would not do for spacing, escapes and long numbers.
 */
export function editJsonText(text: string, before: unknown, after: unknown, renamed: RenamedKeys): string {
  let edited = "";
  let copied = 0;
  let position = 0;

  function skipSpacing(): void {
    position += matchAt(SPACING, text, position)?.length ?? 0;
  }

  function skipValue(): void {
    if (!'"[{'.includes(text[position] ?? "")) {
      position += matchAt(LITERAL, text, position)?.length ?? 1;
      return;
    }
    let depth = 0;
    do {
      const sign = text[position++];
      if (sign === '"') {
        while (text[position] !== '"') position += text[position] === "\\" ? 2 : 1;
        position++;
      } else if (sign === "[" || sign === "{") depth++;
      else if (sign === "]" || sign === "}") depth--;
    } while (depth > 0);
  }

  function write(start: number, value: unknown): void {
    edited += text.slice(copied, start) + JSON.stringify(value);
    copied = position;
  }

  /** Keys were changed, and nothing says to what. */
  const lostKeys = (old: unknown, changed: unknown): boolean =>
    !renamed.has(changed as object) &&
    Object.keys(old as object).some((key) => !Object.hasOwn(changed as object, key));

  function edit(old: unknown, changed: unknown): void {
    skipSpacing();
    const start = position;
    const opening = Array.isArray(changed) ? "[" : "{";
    if (
      old === changed ||
      typeof changed !== "object" ||
      text[position] !== opening ||
      lostKeys(old, changed)
    ) {
      skipValue();
      if (old !== changed) write(start, changed);
      return;
    }
    const [from, to] = [old, changed] as [Record<string, unknown>, Record<string, unknown>];
    position++;
    skipSpacing();
    for (let index = 0; text[position] !== "]" && text[position] !== "}"; index++) {
      if (opening === "[") edit(from[index], to[index]);
      else {
        const keyStart = position;
        skipValue();
        const key: string = JSON.parse(text.slice(keyStart, position));
        const newKey = renamed.get(to)?.get(key) ?? key;
        if (newKey !== key) write(keyStart, newKey);
        edit(from[key], to[newKey]);
      }
      skipSpacing();
    }
    position++;
  }

  edit(before, after);
  return edited + text.slice(copied);
}
