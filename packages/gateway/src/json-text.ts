// `JSON.parse` hides repeated keys and rounds long numbers, so these work on the text. It must be valid JSON.

interface Mark {
  /** A bracket, a comma, or a key with its colon. */
  readonly kind: "{" | "}" | "[" | "]" | "," | "key";
  readonly start: number;
  readonly end: number;
}

function* marks(text: string): Generator<Mark> {
  let stringStart = 0;
  for (let at = 0; at < text.length; at += 1) {
    const character = text[at] as string;
    if (character === '"') {
      stringStart = at;
      for (at += 1; text[at] !== '"'; at += 1) if (text[at] === "\\") at += 1;
    } else if (character === ":") yield { kind: "key", start: stringStart, end: at + 1 };
    else if ("{}[],".includes(character)) yield { kind: character as Mark["kind"], start: at, end: at + 1 };
  }
}

const keyAt = (text: string, { start, end }: Mark): string => JSON.parse(text.slice(start, end - 1));

/** The first key that one object has twice, however each is escaped. */
export function repeatedKey(text: string): string | undefined {
  const open: Set<string>[] = [];
  for (const mark of marks(text)) {
    if (mark.kind === "{") open.push(new Set());
    else if (mark.kind === "}") open.pop();
    else if (mark.kind === "key") {
      const key = keyAt(text, mark);
      if (open.at(-1)?.has(key)) return key;
      open.at(-1)?.add(key);
    }
  }
  return undefined;
}

export function isNestedDeeperThan(most: number, text: string): boolean {
  let depth = 0;
  for (const { kind } of marks(text)) {
    if (kind === "}" || kind === "]") depth -= 1;
    else if ((kind === "{" || kind === "[") && ++depth > most) return true;
  }
  return false;
}

/** The members of an object, each value still as it was written. */
export function membersOf(text: string): Map<string, string> {
  const members = new Map<string, string>();
  let depth = 0;
  let key: Mark | undefined;
  for (const mark of marks(text)) {
    if (depth === 1 && mark.kind === "key") key = mark;
    else if (depth === 1 && key && (mark.kind === "," || mark.kind === "}")) {
      members.set(keyAt(text, key), text.slice(key.end, mark.start));
    }
    if (mark.kind === "{" || mark.kind === "[") depth += 1;
    else if (mark.kind === "}" || mark.kind === "]") depth -= 1;
  }
  return members;
}

export function objectText(members: ReadonlyMap<string, string>): string {
  return `{${[...members].map(([key, value]) => `${JSON.stringify(key)}:${value}`).join(",")}}`;
}
