const MOST_ALTERNATIVES = 256;

/** Wildcard matching that backs up only to the last star, so no pattern can make it take exponential time. */
function matchSequence(
  pattern: readonly string[],
  items: readonly string[],
  star: string,
  matchOne: (expected: string, item: string) => boolean,
): boolean {
  let at = 0;
  let lastStar = -1;
  let resumeFrom = 0;
  for (let index = 0; index < items.length; ) {
    const expected = pattern[at];
    if (expected === star) {
      lastStar = at++;
      resumeFrom = index;
    } else if (expected !== undefined && matchOne(expected, items[index] as string)) {
      at++;
      index++;
    } else if (lastStar >= 0) {
      at = lastStar + 1;
      index = ++resumeFrom;
    } else return false;
  }
  return pattern.slice(at).every((expected) => expected === star);
}

const matchName = (pattern: string, name: string): boolean =>
  matchSequence([...pattern], [...name], "*", (expected, found) => expected === "?" || expected === found);

function expandBraces(glob: string): string[] {
  let globs = [""];
  for (const [index, piece] of glob.split(/\{([^{}]*)\}/).entries()) {
    const choices = index % 2 === 1 ? piece.split(",") : [piece];
    // Too many to try. Judging a rule needlessly is safer than skipping it.
    if (globs.length * choices.length > MOST_ALTERNATIVES) return ["**"];
    globs = globs.flatMap((start) => choices.map((choice) => start + choice));
  }
  return globs;
}

function segmentsOf(glob: string): string[] {
  if (!glob.includes("/")) return ["**", glob];
  return glob
    .replace(/^\.?\//, "")
    .replace(/\/$/, "/**")
    .split("/");
}

/** `*` and `?` stay within a name, `**` spans folders, `{a,b}` is either. With no slash, any folder will do. */
export function compilePathGlob(glob: string): (path: string) => boolean {
  const patterns = expandBraces(glob).map(segmentsOf);
  return (path) => {
    const names = path.replace(/^\.?[/\\]/, "").split(/[/\\]/);
    return patterns.some((pattern) => matchSequence(pattern, names, "**", matchName));
  };
}
