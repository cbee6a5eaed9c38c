import { hash } from "node:crypto";

/** What models' APIs take as a tool's name. */
const LONGEST_NAME = 64;
const HASH_LENGTH = 16;

/**
 * A tool's name among those of all packs, which depends on no other tool. It is `pack__tool` where the first `__` can
 * only be the joint. Any other name has no `__`, and ends in a hash.
 */
export function joinedName(pack: string, tool: string): string {
  const plain = `${pack}__${tool}`;
  if (plain.length <= LONGEST_NAME && /^[\w-]+$/.test(plain) && plain.indexOf("__") === pack.length)
    return plain;
  const readable = plain.replace(/[^a-z\d-]+/gi, "_").slice(0, LONGEST_NAME - HASH_LENGTH - 1);
  return `${readable}-${hash("sha256", JSON.stringify([pack, tool])).slice(0, HASH_LENGTH)}`;
}
