// What a hook keeps for its next start decides calls, so it lies beside the hook's own code: in a temporary or home
// folder, the agent that is being guarded could replace it. Each file starts with the source that it was made from.
import { readFileSync, renameSync, writeFileSync } from "node:fs";

export function readCache(file: string, source: Buffer): Buffer | undefined {
  try {
    const cache = readFileSync(file);
    const isFromSource = cache[source.length] === 0 && source.equals(cache.subarray(0, source.length));
    return isFromSource ? cache.subarray(source.length + 1) : undefined;
  } catch {
    return undefined;
  }
}

export function writeCache(file: string, source: Buffer, content: () => Buffer, mode?: number): void {
  const draft = `${file}.${process.pid}.cache`;
  try {
    // Fails, if it must, before the content is made.
    writeFileSync(draft, "", { mode });
    writeFileSync(draft, Buffer.concat([source, Buffer.of(0), content()]), { flush: true });
    renameSync(draft, file);
  } catch {
    // Where the installation is read-only, every start does the work afresh.
  }
}
