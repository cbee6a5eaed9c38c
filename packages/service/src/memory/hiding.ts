// Memory keeps a masked value where rules need it. Whatever shows memory to a person goes through here.
import { EACH, type Held, type Memory, type PathStep } from "@rulebench/policy-core";
import { fingerprintsOf, MASK, mask, maskTogether, repeatFinder } from "@rulebench/policy-core/secrets";

type Steps = readonly PathStep[];
type MemoryPath = NonNullable<Memory["by"]>;

const stepsOf = ({ segments }: MemoryPath): Steps =>
  segments.flatMap((segment, index): Steps => (index === 0 ? segment : [EACH, ...segment]));

/** A value back where it was found, so that its keys and the masked paths tell what it is. */
const inPlace = (path: MemoryPath, value: unknown): unknown =>
  stepsOf(path).reduceRight((inner, step) => (typeof step === "string" ? { [step]: inner } : [inner]), value);

/** Whether one path lies within the other, whatever lists stand between their keys. */
function overlap(first: Steps, second: Steps): boolean {
  const [keys, others] = [first, second].map((steps) => steps.filter((step) => typeof step === "string")) as [
    string[],
    string[],
  ];
  return keys.every((key, index) => index >= others.length || others[index] === key);
}

function secretsIn(memory: Memory, { values = [], totals = [] }: Held, listed: readonly Steps[]): string[] {
  const keys = [...values, ...totals].flatMap(({ key }) => key || []);
  const keyPaths = memory.kind === "collect" ? memory.paths : memory.by ? [memory.by] : [];
  // A collected text has lost its key, so a masked path anywhere under what is collected may be its.
  const areListed = keyPaths.some((path) => listed.some((steps) => overlap(steps, stepsOf(path))));
  const [path] = memory.kind === "last" ? memory.paths : [];
  const { removed } = maskTogether([
    ...keyPaths.flatMap((each) => keys.map((key) => ({ value: inPlace(each, key) }))),
    ...values.map(({ value }) => ({ value: path ? inPlace(path, value) : value, paths: listed })),
  ]);
  return [...removed, ...(areListed ? keys : [])];
}

/** Gives a function that takes these memories' secrets out of any part of them. */
export function hiderOf(
  contents: readonly { memory: Memory; held: Held }[],
  listed: readonly Steps[],
): <Value>(value: Value) => Value {
  const secrets = new Set(contents.flatMap(({ memory, held }) => secretsIn(memory, held, listed)));
  const same = (text: string): string => text;
  const finders = [repeatFinder(fingerprintsOf(secrets, same), same)];
  // A secret too short to search for is still known where it stands alone.
  const whole = (_key: string, value: unknown): unknown =>
    typeof value !== "object" && secrets.has(String(value)) ? MASK : value;
  return (value) =>
    value === undefined ? value : mask(JSON.parse(JSON.stringify(value, whole)), { finders }).value;
}
