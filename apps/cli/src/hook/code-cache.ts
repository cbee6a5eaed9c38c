// An `import` of a built-in module loads all that it can lazily give, which takes milliseconds.
const { readFileSync, renameSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { fileURLToPath } = process.getBuiltinModule("node:url");
const { Script } = process.getBuiltinModule("node:vm");

/**
 * Runs a CommonJS bundle that needs only built-in modules, and keeps what V8 compiled for the next
 * start. Node's own compile cache came after version 20. The cache is code, so it lies beside the
 * bundle: in a temporary or home folder, the agent that is being guarded could replace it.
 */
export function runWithCodeCache(bundle: URL): void {
  const filename = fileURLToPath(bundle);
  const cacheFile = `${filename}.${process.version}-${process.arch}.cache`;
  const source = readFileSync(filename);
  const cachedData = readCache(cacheFile, source);
  const script = new Script(`(function (require) {${source}\n})`, { filename, cachedData });

  if (!cachedData || script.cachedDataRejected) {
    // By the end of a good run, V8 has also compiled the functions that a decision calls.
    process.on("exit", (code) => {
      if (code === 0) writeCache(cacheFile, () => Buffer.concat([source, script.createCachedData()]));
    });
  }
  script.runInThisContext()(process.getBuiltinModule);
}

// V8 compares only the source's length, so the file starts with the source that it was made from.
function readCache(file: string, source: Buffer): Buffer | undefined {
  try {
    const cache = readFileSync(file);
    return source.equals(cache.subarray(0, source.length)) ? cache.subarray(source.length) : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(file: string, content: () => Buffer): void {
  const draft = `${file}.${process.pid}.cache`;
  try {
    // Fails, if it must, before the content is made.
    writeFileSync(draft, "");
    writeFileSync(draft, content(), { flush: true });
    renameSync(draft, file);
  } catch {
    // Where the installation is read-only, every start compiles afresh.
  }
}
