import { caseFolder, foldCase } from "../conditions/letter-case.js";
import { type TestResult, unreadable } from "../conditions/result.js";
import { type FilePattern, mayReach, readFilePattern } from "./file-pattern.js";
import { type Located, locate, type Place, spellingsOfFolder } from "./locate.js";
import { type Touch, WILDCARD } from "./touch.js";

/** Of a decision's budget of work, for comparing one file with one pattern. */
export const STEPS_PER_PATTERN = 200;

const [NO, MAYBE, YES] = [0, 1, 2];

/** A glob or a folder is many files. This is how the one that fits worst does, and the one that fits best. */
type Range = readonly [worst: number, best: number];

const NOT_PLACED = unreadable("cannot be placed: the call's cwd, project or home folder is not known");
const NOT_SURE = unreadable(
  "may or may not fit: a path is a glob, a folder or a link, or is outside the project",
);

type Names = readonly string[];

/** Where a pattern starts: `own` by the project or the home folder, and `linked` through a link among its own names. */
interface Starts {
  readonly own: readonly Names[];
  readonly linked: readonly Names[];
}

const startsWith = (names: Names, start: Names): boolean =>
  start.every((name, index) => name === names[index]);

function rangeFrom(start: Names, pattern: FilePattern, names: Names, reach: Reach): Range {
  const covers = (each: Names): boolean =>
    startsWith(each, start) && pattern.covers(each.slice(start.length));
  if (covers(names)) return [YES, YES];
  const isGlob = names.some((name) => name.includes(WILDCARD));
  // `.env*` is there to take in `.env`.
  if (isGlob && covers(names.map((name) => name.replaceAll(WILDCARD, "") || name))) return [NO, YES];
  if (!(isGlob || reach.isDeep) || !mayReach(names, [...start, ...pattern.rest], reach.isDeep))
    return [NO, NO];
  const isAllOfFolder = pattern.rest.join() === "*" && startsWith(names, start);
  return [NO, isAllOfFolder || (reach.isSure && !pattern.rest.includes("**")) ? YES : MAYBE];
}

interface Reach {
  readonly isDeep: boolean;
  /** A search of the project may pass over a file, as one that git ignores. A deletion, or a search elsewhere, does not. */
  readonly isSure: boolean;
}

const either = (a: Range, b: Range): Range => [Math.max(a[0], b[0]), Math.max(a[1], b[1])];
const atMost = (most: number, [worst, best]: Range): Range => [Math.min(most, worst), Math.min(most, best)];

function rangeOf(pattern: FilePattern, starts: Starts, { names, isAdrift }: Located, reach: Reach): Range {
  const from = (start: Names): Range => rangeFrom(start, pattern, names, reach);
  const isAnywhere = pattern.base === "root" && pattern.fixed.length === 0 && pattern.rest[0] === "**";
  if (isAnywhere || (pattern.floats && pattern.isException)) return from([]);
  // A bare name outside the project is what a block had in mind, and not what an allow did.
  const elsewhere: Range = pattern.floats ? atMost(MAYBE, from([])) : [NO, NO];
  if (isAdrift || starts.own.length === 0) return pattern.floats ? elsewhere : [MAYBE, MAYBE];
  if (pattern.floats && !starts.own.some((start) => startsWith(names, start))) return elsewhere;
  const linked = starts.linked.map(from).map(([worst, best]): Range => [Math.min(worst, MAYBE), best]);
  return [...starts.own.map(from), ...linked].reduce(either);
}

/** Gives, for one call, a test of its paths. That gives a result for each kind of file that a path may stand for. */
export function compileFilePatterns(
  texts: readonly string[],
  ignoreCase: boolean,
): (place: Place) => (touch: Touch) => TestResult[] {
  const read = (fold: (text: string) => string): FilePattern[] =>
    texts.map((text) => readFilePattern(fold(text.normalize())));
  const [exact, folded] = [read(caseFolder(false)), read(foldCase)];

  return (place) => {
    const { project, home } = place.origin ?? {};
    // Windows ignores letter case.
    const folds = ignoreCase || /^[a-z]:/i.test(project ?? place.cwd ?? "");
    const fold = (names: Names): Names => (folds ? names.map(foldCase) : names);
    const spellings = (folder: string | undefined): Names[] =>
      folder ? spellingsOfFolder(folder, place).map(fold) : [];
    const folders = { project, home, root: "/" };
    const bases = { project: spellings(project), home: spellings(home), root: [[]] };
    const patterns = (folds ? folded : exact).map((pattern, index) => {
      const own = bases[pattern.base].map((base) => [...base, ...pattern.fixed]);
      const written = [folders[pattern.base], ...(exact[index]?.fixed ?? [])].join("/");
      const linked =
        place.origin?.links && own.length > 0 && pattern.fixed.length > 0 ? spellings(written).slice(1) : [];
      return { pattern, starts: { own, linked } };
    });

    function resultsOf(given: Located, { access, isDeep = false }: Touch): TestResult[] {
      const file = { ...given, names: fold(given.names) };
      const isInProject = bases.project.some((base) => startsWith(file.names, base));
      const reach = { isDeep, isSure: access === "write" || access === "delete" || !isInProject };
      let range: Range = [NO, NO];
      for (const { pattern, starts } of patterns) {
        const [worst, best] = rangeOf(pattern, starts, file, reach);
        range = pattern.isException
          ? [Math.min(range[0], YES - best), Math.min(range[1], YES - worst)]
          : either(range, [worst, best]);
      }
      const unknown = file.isAdrift || !project || !home ? NOT_PLACED : NOT_SURE;
      return [...new Set(range)].map((level) => (level === MAYBE ? unknown : level === YES));
    }

    return (touch) =>
      locate(touch.path, place).flatMap((file) => ("names" in file ? resultsOf(file, touch) : file));
  };
}
