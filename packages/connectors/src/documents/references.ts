import { unescape as unescapePercent } from "node:querystring";
import { $RefParser } from "@apidevtools/json-schema-ref-parser";
import { isObject, type JsonObject } from "@rulebench/policy-core";
import { ConnectorError } from "../outbound/index.js";
import { objectAt } from "./json.js";

/** The files that came with a document, which are all that its references can reach. */
export interface Folder {
  /** The path of the document itself. */
  readonly main: string;
  /** Gives `undefined` for a file that is not there. */
  read(path: string): unknown;
}

export interface References {
  /** What a `$ref` leads to. Throws a `ConnectorError` that says why, if it leads nowhere. */
  targetOf(reference: string): unknown;
  /** The object that a node stands for. What is written beside a `$ref` wins over its target. */
  resolve(node: unknown): JsonObject;
}

/** A scheme of our own, so that no `file:` or `https:` address can name one of the folder's files. */
const SCHEME = "folder:/";
const ALONE: Folder = { main: "document", read: () => undefined };

const addressOf = (path: string): string => SCHEME + path.split("/").map(encodeURIComponent).join("/");
const shown = (address: string): string => unescapePercent(address.replace(SCHEME, ""));

function holdersOfReferences(node: unknown, found: JsonObject[] = []): JsonObject[] {
  if (isObject(node) && typeof node.$ref === "string") found.push(node);
  if (typeof node === "object" && node !== null) {
    for (const child of Object.values(node)) holdersOfReferences(child, found);
  }
  return found;
}

/**
 * Follows references within a document and its folder. The library is handed the files and only looks things up
 * in them: its loaders, which would read the network and the disk, are never called.
 */
export function readReferences(document: JsonObject, folder = ALONE): References {
  const { $refs } = new $RefParser();
  const main = addressOf(folder.main);
  const contents = new Map<string, unknown>([[main, document]]);
  const problems = new Map<string, string>();

  function open(address: string): void {
    const isInFolder = address.startsWith(SCHEME);
    try {
      const content = isInFolder ? folder.read(shown(address)) : undefined;
      if (content !== undefined) contents.set(address, content);
      else if (!isInFolder) problems.set(address, "outside this file. Addresses are never fetched.");
      else if (folder === ALONE)
        problems.set(address, "outside this file. Import the whole folder, or an archive of it.");
      else problems.set(address, "which is not among the files.");
    } catch (error) {
      if (!(error instanceof ConnectorError)) throw error;
      problems.set(address, `which cannot be read. ${error.message}`);
    }
  }

  // Opening one file may name more, and iterating a Map reaches those too.
  for (const [address, content] of contents) {
    $refs._add(address).value = content as object;
    for (const holder of holdersOfReferences(content)) {
      const reference = String(holder.$ref);
      if ((address === main && reference.startsWith("#")) || !URL.canParse(reference, address)) continue;
      const { href } = new URL(reference, address);
      // A reference is relative to its own file, which is no longer known once it has been passed around.
      if (address !== main) holder.$ref = href;
      const [file = ""] = href.split("#");
      if (!contents.has(file) && !problems.has(file)) open(file);
    }
  }

  function lookUp(reference: string): unknown {
    let target: unknown;
    try {
      target = $refs.get(reference);
    } catch (error) {
      const [, file = ""] = /"([^"]+)" not found\.$/.exec((error as Error).message) ?? [];
      if (problems.has(file)) throw new ConnectorError(`It refers to ${shown(file)}, ${problems.get(file)}`);
      if (!(error instanceof RangeError)) {
        throw new ConnectorError(`It refers to ${shown(reference)}, which the file does not have.`);
      }
    }
    if (target === undefined || typeof objectAt(target).$ref === "string") {
      throw new ConnectorError(`The reference ${shown(reference)} leads back to itself.`);
    }
    return target;
  }

  const targets = new Map<string, unknown>();
  function targetOf(reference: string): unknown {
    if (!targets.has(reference)) targets.set(reference, lookUp(reference));
    return targets.get(reference);
  }

  return {
    targetOf,
    resolve(node: unknown): JsonObject {
      const { $ref, ...beside } = objectAt(node);
      return typeof $ref === "string" ? { ...objectAt(targetOf($ref)), ...beside } : objectAt(node);
    },
  };
}
