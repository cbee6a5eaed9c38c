import { readFileSync } from "node:fs";
import { Script } from "node:vm";
import { readCache, writeCache } from "./cache-files.js";

/**
 * Runs a CommonJS bundle that needs only built-in modules, and keeps what V8 compiled for the next
 * start. Node's own compile cache came after version 20.
 */
export function runWithCodeCache(filename: string): void {
  const cacheFile = `${filename}.${process.version}-${process.arch}.cache`;
  const source = readFileSync(filename);
  const cachedData = readCache(cacheFile, source);
  const script = new Script(`(function (require, __filename) {${source}\n})`, { filename, cachedData });

  if (!cachedData || script.cachedDataRejected) {
    // By the end of a good run, V8 has also compiled the functions that a decision calls.
    process.on(
      "exit",
      (code) => code === 0 && writeCache(cacheFile, source, () => script.createCachedData()),
    );
  }
  script.runInThisContext()(process.getBuiltinModule, filename);
}
