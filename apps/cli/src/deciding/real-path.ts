import { readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";

/** As many as Linux follows. */
const MAX_LINKS = 40;

export function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/**
 * Where an absolute path leads. For a file that does not exist yet, that is under its nearest folder that does.
 * A link to nothing is followed too, since writing through it makes its target.
 */
export function realPath(path: string): string {
  let links = 0;

  function follow(each: string): string {
    const missing: string[] = [];
    let nearest = each;
    let real = attempt(() => realpathSync.native(nearest));
    while (real === undefined && dirname(nearest) !== nearest) {
      missing.push(basename(nearest));
      nearest = dirname(nearest);
      real = attempt(() => realpathSync.native(nearest));
    }
    return missing.reduceRight(step, real ?? nearest);
  }

  function step(folder: string, name: string): string {
    const next = join(folder, name);
    const target = attempt(() => readlinkSync(next));
    if (target === undefined) return next;
    if (++links > MAX_LINKS) throw new Error("A path of this call leads into a circle of symbolic links.");
    return follow(isAbsolute(target) ? target : folder + sep + target);
  }

  return isAbsolute(path) ? follow(path) : path;
}
