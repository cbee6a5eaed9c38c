const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

function decodeOctal(run: string): string {
  const bytes = run.split("\\").slice(1);
  return new TextDecoder().decode(Uint8Array.from(bytes, (digits) => Number.parseInt(digits, 8)));
}

/** Undoes git's C-style quoting, in which bytes outside ASCII are octal. */
export function unquote(path: string): string {
  if (!path.startsWith('"') || !path.endsWith('"')) return path;
  return path
    .slice(1, -1)
    .replace(/((?:\\[0-7]{3}){1,4096})|\\(.)/g, (_all, octal: string | undefined, letter: string) =>
      octal ? decodeOctal(octal) : (ESCAPES[letter] ?? letter),
    );
}

/** The path on a `---` or `+++` line, without its time stamp or prefix; `null` for `/dev/null`. */
export function markerPath(line: string): string | null {
  const path = unquote((line.slice(4).split("\t")[0] ?? "").trimEnd());
  return path === "/dev/null" ? null : path.replace(/^[ab]\//, "");
}

/**
 * The path after `diff --git`, when both sides name the same file. Names may hold spaces, so the line is
 * cut in the middle, as git does.
 */
export function sharedPath(sides: string): string | undefined {
  const middle = (sides.length - 1) / 2;
  if (sides[middle] !== " ") return undefined;
  const before = unquote(sides.slice(0, middle));
  const after = unquote(sides.slice(middle + 1));
  if (before === after) return after;
  const unprefixed = (path: string): string => path.slice(path.indexOf("/") + 1);
  return unprefixed(before) === unprefixed(after) ? unprefixed(after) : undefined;
}

/** A best guess at the second of two different names, until a later header line gives it plainly. */
export function secondPath(sides: string): string {
  const start = Math.max(sides.lastIndexOf(" b/"), sides.lastIndexOf(' "b/'));
  return unquote(sides.slice(start + 1)).replace(/^b\//, "");
}
