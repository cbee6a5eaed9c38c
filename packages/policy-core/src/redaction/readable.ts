export const MAX_RESULT_CHARACTERS = 16 * 1024 * 1024;
const DEEPEST = 200;

/** Roughly how many characters a value has as JSON, or NaN if it is not plain data. It stops counting past the limit. */
function sizeOf(value: unknown, depth: number): number {
  if (typeof value === "string") return value.length + 2;
  if (typeof value !== "object" || value === null)
    return typeof value === "function" || typeof value === "bigint" ? Number.NaN : 2;
  const prototype = Object.getPrototypeOf(value);
  if (depth > DEEPEST || !(Array.isArray(value) || prototype === Object.prototype || prototype === null))
    return Number.NaN;
  let size = 2;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && size <= MAX_RESULT_CHARACTERS; index++)
      size += sizeOf(value[index], depth + 1);
    return size;
  }
  for (const key in value) {
    size += key.length + sizeOf((value as Record<string, unknown>)[key], depth + 1);
    if (!(size <= MAX_RESULT_CHARACTERS)) break;
  }
  return size;
}

/** Bytes, a stream and the like hold what their JSON does not show, and a framework may pass that on. */
function refuseOpaque(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  if (typeof original !== "object" || original === null || Array.isArray(original)) return value;
  const isOpaque =
    Symbol.iterator in original ||
    Symbol.asyncIterator in original ||
    "arrayBuffer" in original ||
    original instanceof ArrayBuffer ||
    original instanceof Error;
  if (isOpaque) throw new Error("it is not JSON data");
  return value;
}

/** A result as the model would get it, or why it cannot be searched. */
export function asReadable(result: unknown): { value: unknown } | { why: string } {
  let value = result;
  let size = sizeOf(value, 0);
  if (Number.isNaN(size)) {
    try {
      value = JSON.parse(JSON.stringify(result, refuseOpaque));
    } catch {
      return { why: "it is not JSON data" };
    }
    size = sizeOf(value, 0);
  }
  if (Number.isNaN(size)) return { why: `it is nested more than ${DEEPEST} levels deep` };
  return size > MAX_RESULT_CHARACTERS ? { why: "it is over 16 MiB. Ask for less at a time" } : { value };
}
