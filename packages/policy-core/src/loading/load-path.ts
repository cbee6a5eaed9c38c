import { EACH, parsePath, stepsOf } from "../format/paths.js";
import { type Reader, readName, refuse } from "./reader.js";

export const readPath: Reader<string> = (value, path, problems) => {
  const text = readName(value, path, problems);
  if (text === undefined) return undefined;
  const parsed = parsePath(text);
  return parsed.ok ? text : refuse(problems, path, parsed.message);
};

/** Whether a path that `readPath` has accepted leads to one of the user's attributes, or into one. */
export function namesAttribute(path: string): boolean {
  const [root, field, ...rest] = stepsOf(path);
  return root === "user" && field === "attributes" && typeof rest[0] === "string" && !rest.includes(EACH);
}
