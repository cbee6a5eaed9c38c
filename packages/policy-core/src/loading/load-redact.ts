import { patternFault } from "../conditions/patterns.js";
import { quote } from "../format/json-values.js";
import { FINDABLE } from "../format/keywords.js";
import { LIMITS } from "../format/limits.js";
import { unpaste } from "../format/pasted-text.js";
import type { RedactEntry } from "../schemas/policy.js";
import { readPath } from "./load-path.js";
import {
  keywordReader,
  listReader,
  type ObjectShape,
  objectReader,
  type Reader,
  readName,
  refuse,
} from "./reader.js";
import { withScopeAsMeant } from "./review-rule.js";

const readPattern: Reader<string> = (value, path, problems) => {
  if (typeof value !== "string" || value === "")
    return refuse(problems, path, "A pattern is a text that is not empty.");
  const fault = patternFault(value);
  return fault ? refuse(problems, path, `${quote(value)} ${fault}.`) : value;
};

const readResultPath: Reader<string> = (value, path, problems) =>
  readPath(typeof value === "string" ? unpaste(value) : value, path, problems);

const some = <Item>(readItem: Reader<Item>): Reader<Item[]> =>
  listReader(readItem, { whenEmpty: "Give at least one, or leave it out." });

/** `scope` has a rule's own readers of `targets`, `subjects` and `sources`. */
export function redactReader(
  scope: Pick<ObjectShape<RedactEntry>["fields"], "targets" | "subjects" | "sources">,
): Reader<RedactEntry[]> {
  const readEntry = objectReader<RedactEntry>({
    kind: "an entry of redact",
    required: ["id"],
    fields: {
      id: readName,
      ...scope,
      find: some(keywordReader("something to find", FINDABLE)),
      paths: some(readResultPath),
      patterns: some(readPattern),
    },
    check(_, { find, paths, patterns }, path, problems) {
      if ((find ?? paths ?? patterns) === undefined)
        refuse(problems, path, 'Say what to redact, with "find", "paths" or "patterns".');
    },
  });
  const readEntries = listReader(withScopeAsMeant(readEntry), { limit: LIMITS.redactEntries });

  return (value, path, problems) => {
    // In YAML, `redact:` with every entry commented out is null.
    const entries = value === null ? undefined : readEntries(value, path, problems);
    const ids = entries?.map((entry: RedactEntry | undefined) => entry?.id) ?? [];
    ids.forEach((id, index) => {
      const first = ids.indexOf(id);
      if (id !== undefined && first < index)
        refuse(problems, `${path}[${index}].id`, `The id ${quote(id)} is already used by ${path}[${first}].`);
    });
    return entries;
  };
}
