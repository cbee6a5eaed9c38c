/** The heap that docs/limits.md says each limit is tried under. */
export const HEAP_CAP = { NODE_OPTIONS: "--max-old-space-size=1024" };

export const MEBIBYTE = 1024 * 1024;

export const listOf = (length, itemAt) => Array.from({ length }, (_, index) => itemAt(index));

/** An object with as many keys, all short. */
export const objectOf = (size, value) =>
  Object.fromEntries(listOf(size, (index) => [`_${index.toString(36)}`, value]));

export const nested = (levels, inner = 1) => (levels === 0 ? inner : { a: nested(levels - 1, inner) });

export const policyOf = (rules) => ({ version: 1, default: "block", rules });

/** Rules of a usual size, over 5,000 tools. */
export const usualRules = (count, effect = "allow") =>
  listOf(count, (index) => ({
    id: `r${index}`,
    effect,
    targets: [{ tool: `t${index % 5000}` }],
    conditions: [{ path: "amount", op: "lt", value: index }],
  }));

export const allowWhen = (condition, id = "only") => ({ id, effect: "allow", conditions: [condition] });

/** A diff that adds one file, of exactly this many characters. */
export function diffOf(characters) {
  const line = `+${"run(); ".repeat(14)}\n`;
  const lines = Math.floor(characters / line.length) - 1;
  const diff = `--- /dev/null\n+++ b/big.js\n@@ -0,0 +1,${lines + 1} @@\n${line.repeat(lines)}+`;
  return `${diff.padEnd(characters - 1, "x")}\n`;
}
