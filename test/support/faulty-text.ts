import fc from "fast-check";

const PIECES = [
  ..."{}[]()<>\"'`\\$*?!&|;:,.#~-=/ \n\t\0",
  "\ud800",
  "é",
  "\u00a0",
  "1e999",
  "-1",
  "null",
  "__proto__",
  "$(",
  "\r\n",
  "",
];

/** Calls `check` with the samples after a few random cuts and insertions. `FUZZ_RUNS` sets how many. */
export function forEachFaulty(samples, check) {
  const edit = fc.tuple(fc.noBias(fc.nat(9999)), fc.nat(6), fc.constantFrom(...PIECES));
  const faulty = fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([sample, edits]) =>
      edits.reduce((text, [place, cut, piece]) => {
        const at = Math.floor((place / 10_000) * text.length);
        return text.slice(0, at) + piece + text.slice(at + cut);
      }, sample),
    );
  fc.assert(
    fc.property(faulty, (text) => void check(text)),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 150) },
  );
}
