import type { Ajv } from "ajv";

const KEYWORD = "anyCase";

/** Gives each `enum` and `const` of a schema the keyword that `readingAnyCase` knows. For `JSON.stringify`. */
export function inAnyCase(_key: string, part: { enum?: unknown; const?: unknown } | null): unknown {
  const words = Array.isArray(part?.enum) ? part.enum : [part?.const];
  return words.some((word) => typeof word === "string") ? { ...part, [KEYWORD]: words } : part;
}

/** Teaches a validator to rewrite `Chat` as `chat`, where the schema lists that word, as files are read. */
export function readingAnyCase(ajv: Ajv): Ajv {
  return ajv.addKeyword({
    keyword: KEYWORD,
    before: "const",
    modifying: true,
    validate(words: unknown[], given: unknown, _schema, place) {
      if (typeof given !== "string" || words.includes(given) || !place?.parentData) return true;
      const word = words.find((each) => String(each).toLowerCase() === given.toLowerCase());
      if (typeof word === "string") place.parentData[place.parentDataProperty] = word;
      return true;
    },
  });
}
