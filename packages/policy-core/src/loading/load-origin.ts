import { isObject, type JsonObject } from "../format/json-values.js";
import { SOURCES } from "../format/keywords.js";
import type { CallOrigin } from "../schemas/call.js";
import { expected, keywordReader, objectReader, type Reader, readFlag, readName, refuse } from "./reader.js";

export const readObject: Reader<JsonObject> = (value, path, problems) =>
  isObject(value) ? value : refuse(problems, path, expected("an object", value));

const readLinks: Reader<Record<string, string>> = (value, path, problems) =>
  isObject(value) && Object.values(value).every((target) => typeof target === "string")
    ? (value as Record<string, string>)
    : refuse(problems, path, "Expected an object that gives, for each path, the path that it leads to.");

export const readOrigin = objectReader<CallOrigin>({
  kind: "a call's origin",
  fields: {
    host: readName,
    subagent: readFlag,
    session_is_connection: readFlag,
    tool_name: readName,
    guessed: readFlag,
    rewritten: readObject,
    project: readName,
    home: readName,
    links: readLinks,
    unclaimed: objectReader<NonNullable<CallOrigin["unclaimed"]>>({
      kind: "a call without its claims",
      required: ["source"],
      fields: { agent: readName, source: keywordReader("a source", SOURCES) },
    }),
  },
});
