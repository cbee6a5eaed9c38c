import { isObject, quote } from "../format/json-values.js";
import { LIMITS } from "../format/limits.js";
import { appendStep } from "../format/paths.js";
import type { Classifier, ToolClassifier } from "../schemas/policy.js";
import { namesAttribute, readPath } from "./load-path.js";
import { expected, objectReader, type Reader, readName, refuse } from "./reader.js";

const CALLER_FIELDS = ["user.id", "user.role", "user.groups", "agent"];

/** Whether a path names something about who makes a call. */
export const namesCaller = (path: string): boolean => CALLER_FIELDS.includes(path) || namesAttribute(path);

const readCallerSource = objectReader<{ value_from: string }>({
  kind: "an input from the caller",
  required: ["value_from"],
  fields: {
    value_from(value, path, problems) {
      const text = readPath(value, path, problems);
      if (text === undefined || namesCaller(text)) return text;
      const advice = `Use ${CALLER_FIELDS.join(", ")} or user.attributes.NAME.`;
      return refuse(problems, path, `${quote(text)} does not say who calls. ${advice}`);
    },
  },
});

type Input = NonNullable<ToolClassifier["input"]>;

const readInput: Reader<Input> = (value, path, problems) => {
  if (!isObject(value))
    return refuse(problems, path, expected("an object of parameter names and paths", value));
  const entries = Object.entries(value).map(([name, source]) => {
    const readSource = isObject(source) ? readCallerSource : readPath;
    return [name, readSource(source, appendStep(path, name), problems)];
  });
  return Object.fromEntries(entries);
};

const readMessageCount: Reader<number> = (value, path, problems) =>
  Number.isInteger(value) && (value as number) >= 1 && (value as number) <= LIMITS.lastMessages
    ? (value as number)
    : refuse(problems, path, `This must be a whole number from 1 to ${LIMITS.lastMessages}.`);

export const readClassifier: Reader<Classifier> = objectReader<
  Partial<ToolClassifier> & { rule?: string; messages?: number }
>({
  kind: "a classifier",
  fields: { tool: readName, pack: readName, input: readInput, rule: readName, messages: readMessageCount },
  check(_, { tool, pack, input, rule, messages }, path, problems) {
    if (rule === undefined && messages !== undefined)
      refuse(problems, `${path}.messages`, 'Only a classifier with "rule" is given messages.');
    if (rule === undefined && tool === undefined)
      refuse(problems, path, 'A classifier needs "tool" or "rule".');
    if (rule !== undefined && (tool ?? pack ?? input) !== undefined) {
      refuse(
        problems,
        path,
        'A classifier with "rule" judges the whole call, and takes no "tool", "pack" or "input".',
      );
    }
  },
}) as Reader<Classifier>;
