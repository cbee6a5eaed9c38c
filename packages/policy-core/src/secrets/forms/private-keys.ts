import { matchAt, type Span, spansOf, wholeMatch } from "../spans.js";

const HEADING =
  /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----|---- BEGIN SSH2 [A-Z ]{0,20}PRIVATE KEY ----|Private-Lines: \d+/g;
/** The same heading in base64, as Kubernetes and CI settings hold it. */
const ENCODED =
  /LS0tLS1CRUdJTiB(?:QUklWQVRF|SU0EgUFJJVkFURS|FQyBQUklWQVRF|PUEVOU1NIIFBSSVZBVEU)[A-Za-z\d+/]*=*/g;
const BREAKS = /(?:\s|\\+[rn]){0,100}/y;
const ENDING = /-{4,5} ?END |Private-MAC|-{4,5} ?BEGIN |Private-Lines|$/g;
const BASE64_LINES = /[A-Za-z\d+/=\s\\]*/y;

/** The body of a key. Its first and last lines stay, to say what was there. */
export function findPrivateKeys(text: string): readonly Span[] {
  const encoded = spansOf(ENCODED, text);
  if (!text.includes("PRIVATE KEY") && !text.includes("Private-Lines")) return encoded;
  const bodies = spansOf(HEADING, text, (heading) => {
    const after = wholeMatch(heading).end;
    const start = after + (matchAt(BREAKS, text, after)?.length ?? 0);
    ENDING.lastIndex = start;
    const ending = ENDING.exec(text);
    // A key that was cut short has no last line.
    const isWhole = ending && /END|MAC/.test(ending[0]);
    const body = isWhole ? text.slice(start, ending.index) : (matchAt(BASE64_LINES, text, start) ?? "");
    if (!/[A-Za-z\d+/]{8}/.test(body)) return undefined;
    return { start, end: start + body.length - (/(?:\s|\\+[rn])*$/.exec(body.slice(-20))?.[0].length ?? 0) };
  });
  return bodies.concat(encoded);
}
