import { NO_SPANS, type Span, spansOf } from "../spans.js";
import { isPlaceholder } from "../values.js";

const DATA = /^( *)(?:data|stringData):\r?\n(?:\1 .*\n?)+/gm;
const VALUE = /^ +[\w.-]+: +["']?([^\s"'|>].*?)["']?\r?$/dgm;

/** The values of a Kubernetes Secret in YAML, whatever their names. */
export function findInManifests(text: string): readonly Span[] {
  if (!text.includes("kind: Secret")) return NO_SPANS;
  let offset = 0;
  return text.split(/^(?=---)/m).flatMap((document) => {
    const blocks = /kind: Secret\r?$/m.test(document) ? spansOf(DATA, document) : NO_SPANS;
    const starts = blocks.map(({ start }) => offset + start);
    offset += document.length;
    return blocks.flatMap(({ start, end }, index) =>
      spansOf(VALUE, document.slice(start, end), (match) => {
        const [from, to] = match.indices?.[1] ?? [0, 0];
        const at = starts[index] ?? 0;
        return isPlaceholder(match[1] ?? "") ? undefined : { start: at + from, end: at + to };
      }),
    );
  });
}
