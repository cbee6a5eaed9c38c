import { operandFaults, takesUserId } from "../conditions/operands.js";
import { OPERATORS, operatorOf, operatorsWhere } from "../conditions/operators/table.js";
import { isObject, type JsonObject, quote } from "../format/json-values.js";
import { FILE_ACCESSES } from "../format/keywords.js";
import { LIMITS } from "../format/limits.js";
import { appendStep, EACH, stepsOf } from "../format/paths.js";
import type { Match } from "../schemas/match.js";
import type { Classifier, Condition, Operand } from "../schemas/policy.js";
import type { Problem } from "../schemas/problem.js";
import { readClassifier } from "./load-classifier.js";
import { readExpression, readExpressionOnParams } from "./load-expression.js";
import { namesAttribute, readPath } from "./load-path.js";
import {
  expected,
  keywordReader,
  type Loaded,
  listReader,
  load,
  objectReader,
  type Reader,
  readFlag,
  readName,
  refuse,
} from "./reader.js";

const readValueFrom: Reader<string> = (value, path, problems) => {
  const text = readPath(value, path, problems);
  if (text === undefined || text === "user.id" || namesAttribute(text)) return text;
  return refuse(
    problems,
    path,
    `${quote(text)} cannot stand for a value. Use user.id or user.attributes.NAME.`,
  );
};

const readMatchWord = keywordReader("a way to match", ["any", "all"]);

const readAtLeast = objectReader<{ at_least: number }>({
  kind: "a match",
  required: ["at_least"],
  fields: {
    at_least: (value, path, problems) =>
      Number.isInteger(value) && (value as number) >= 1
        ? (value as number)
        : refuse(problems, path, "This must be a whole number, 1 or more."),
  },
});

const readMatch: Reader<Match> = (value, path, problems) => {
  if (typeof value === "string") return readMatchWord(value, path, problems);
  if (isObject(value)) return readAtLeast(value, path, problems);
  return refuse(problems, path, expected("any, all or { at_least: n }", value));
};

const readVerdict = keywordReader("a verdict to test for", ["ALLOW", "DENY"]);

type Check = (read: Partial<Condition>, given: JsonObject, path: string, problems: Problem[]) => void;

const checkOperand: Check = ({ op, value_from }, given, path, problems) => {
  if (op === undefined) return;
  const takesValue = operatorOf({ op }).operand !== undefined;
  const hasValue = given.value !== undefined;
  if (given.value_from !== undefined) {
    const at = `${path}.value_from`;
    if (hasValue) refuse(problems, at, 'Give "value" or "value_from", not both.');
    else if (!takesValue) refuse(problems, at, `"${op}" takes no value.`);
    else if (value_from === "user.id" && !takesUserId(op))
      refuse(problems, at, `user.id is a string, which "${op}" does not take.`);
  } else if (hasValue) {
    for (const { message, index } of operandFaults(op, given.value)) {
      refuse(problems, index === undefined ? `${path}.value` : `${path}.value[${index}]`, message);
    }
  } else if (takesValue) refuse(problems, `${path}.value`, `"${op}" needs "value" or "value_from".`);
};

const COUNTING_OPERATORS = operatorsWhere(({ test }) => test.kind === "parts");

const checkMatch: Check = (read, given, path, problems) => {
  const hasEach = read.path?.includes("[*]") && stepsOf(read.path).includes(EACH);
  const isList = hasEach || given.files !== undefined || COUNTING_OPERATORS.some((op) => op === read.op);
  if (isList && given.match === undefined) {
    const what = hasEach ? "A path with [*]" : `"${given.files === undefined ? read.op : "files"}"`;
    refuse(problems, `${path}.match`, `${what} needs "match": any, all or { at_least: n }.`);
  }
  const isUnderstood = read.op !== undefined && read.path === given.path;
  if (!isList && isUnderstood && given.match !== undefined) {
    const operators = COUNTING_OPERATORS.map(quote).join(" or ");
    refuse(problems, `${path}.match`, `"match" is only for a path with [*], or for ${operators}.`);
  }
};

/** A judged rule answers with a verdict alone, so any other test of it could never match. */
const checkVerdictTest: Check = (read, given, path, problems) => {
  if (
    given.path !== undefined ||
    given.value_from !== undefined ||
    (read.op && operatorOf({ op: read.op }).analysis.kind !== "equality")
  ) {
    refuse(
      problems,
      path,
      'Test a rule\'s verdict with "eq" or "in", a value of ALLOW or DENY, and no path.',
    );
  } else if (Array.isArray(read.value)) {
    read.value = listReader(readVerdict)(read.value, `${path}.value`, problems);
  } else if (read.value !== undefined) read.value = readVerdict(read.value, `${path}.value`, problems);
};

const readAccesses = listReader(keywordReader("a way to touch a file", FILE_ACCESSES), {
  whenEmpty: `Give at least one of: ${FILE_ACCESSES.join(", ")}.`,
});

const checkFiles: Check = ({ op }, given, path, problems) => {
  for (const key of ["path", "classifier", "memory", "value_from"].filter(
    (each) => given[each] !== undefined,
  ))
    refuse(problems, `${path}.${key}`, `"${key}" cannot go with "files".`);
  if (op !== undefined && op !== "path_like")
    refuse(problems, `${path}.op`, 'Test "files" with "path_like".');
};

const checkCondition: Check = (read, given, path, problems) => {
  if (given.files !== undefined) checkFiles(read, given, path, problems);
  if (given.memory !== undefined && given.classifier !== undefined)
    refuse(problems, path, 'A condition tests a "memory" or a "classifier", not both.');
  if (given.key !== undefined && given.memory === undefined)
    refuse(problems, `${path}.key`, '"key" is only for a condition on a memory.');
  if (read.key && stepsOf(read.key).includes(EACH))
    refuse(problems, `${path}.key`, "A key is one value, so it takes no [*].");
  if (read.op === "mentioned_in" && given.value_from !== undefined)
    refuse(problems, `${path}.value_from`, '"mentioned_in" takes the names of memories as its "value".');
  if (
    given.path === undefined &&
    given.classifier === undefined &&
    given.memory === undefined &&
    given.files === undefined
  )
    refuse(problems, `${path}.path`, '"path" is missing: a condition needs it.');
  if (read.op && operatorOf({ op: read.op }).test.kind === "presence" && read.required)
    refuse(
      problems,
      `${path}.required`,
      `"required" cannot go with "${read.op}", which tests for a missing value itself.`,
    );
  checkOperand(read, given, path, problems);
  checkMatch(read, given, path, problems);
  if (read.classifier && "rule" in read.classifier) checkVerdictTest(read, given, path, problems);
};

function checkAlone(given: JsonObject, path: string, problems: Problem[]): void {
  const other = Object.keys(given).find((key) => key !== "expr" && given[key] !== undefined);
  if (other !== undefined)
    refuse(
      problems,
      appendStep(path, other),
      `An expression is the whole condition, so it takes no ${quote(other)}.`,
    );
}

function conditionsReader(
  { classifier, expr }: { classifier: Reader<Classifier>; expr: Reader<string> },
  check: Check = checkCondition,
): Reader<Condition[]> {
  const readCondition = objectReader<Condition>({
    kind: "a condition",
    fields: {
      classifier,
      expr,
      memory: readName,
      key: readPath,
      files: readAccesses,
      path: readPath,
      op: keywordReader("an operator", OPERATORS),
      // Adding 0 turns -0 into 0, as a round trip through JSON would.
      value: (value) =>
        (Array.isArray(value) ? [...value] : typeof value === "number" ? value + 0 : value) as Operand,
      value_from: readValueFrom,
      not: readFlag,
      match: readMatch,
      required: readFlag,
      ignore_case: readFlag,
    },
    check(read, given, path, problems) {
      if (given.expr !== undefined) checkAlone(given, path, problems);
      else {
        if (given.op === undefined) refuse(problems, `${path}.op`, '"op" is missing: a condition needs it.');
        check(read, given, path, problems);
      }
    },
  });
  return listReader(readCondition, { limit: LIMITS.conditions });
}

export const readRuleConditions = conditionsReader({ classifier: readClassifier, expr: readExpression });

export const readPlainConditions = conditionsReader(
  {
    classifier: (_, path, problems) => refuse(problems, path, "Only a tool rule can use a classifier."),
    expr: readExpressionOnParams,
  },
  (read, given, path, problems) => {
    if (given.memory === undefined && read.op !== "mentioned_in") checkCondition(read, given, path, problems);
    else refuse(problems, path, "Only a tool rule can read a memory.");
  },
);

/** Checks a list of conditions that stands outside a rule, and returns a normalised copy. */
export const loadConditions = (input: unknown): Loaded<Condition[]> => load(readPlainConditions, input);
