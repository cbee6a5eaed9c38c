import { isObject } from "../../format/json-values.js";
import { EFFECTS, SOURCES } from "../../format/keywords.js";
import type { CallUser, ClassifierAnswer, ToolCall } from "../../index.js";
import { readClassifier } from "../../loading/load-classifier.js";
import { readObject, readOrigin } from "../../loading/load-origin.js";
import {
  keywordReader,
  type Loaded,
  listReader,
  load,
  objectReader,
  readName,
  readText,
  refuse,
} from "../../loading/reader.js";
import type { PolicyTest, PolicyTestFile } from "../schemas.js";

type WrittenTest = PolicyTestFile["tests"][number];
type WrittenCall = WrittenTest["call"];

const USUAL_USER: CallUser = { id: "anonymous", role: "member", groups: [] };

const readCall = objectReader<WrittenCall>({
  kind: "a call",
  fields: {
    tool: readName,
    pack: readText,
    user: objectReader<Partial<CallUser>>({
      kind: "a user",
      fields: { id: readName, role: readName, groups: listReader(readName), attributes: readObject },
    }),
    agent: readName,
    source: keywordReader("a source", SOURCES),
    params: readObject,
    cwd: readText,
    session: readName,
    origin: readOrigin,
  },
});

const readAnswer = objectReader<ClassifierAnswer>({
  kind: "a classifier's answer",
  required: ["classifier"],
  fields: { classifier: readClassifier, answer: (value) => value, error: readText },
  check(_, { answer, error }, path, problems) {
    if ((answer === undefined) === (error === undefined))
      refuse(problems, path, 'Give either "answer" or "error".');
  },
});

const readExpectation = objectReader<PolicyTest["expect"]>({
  kind: "an expectation",
  required: ["effect"],
  fields: {
    effect: keywordReader("an effect", EFFECTS),
    rule_id: (value, path, problems) => (value === null ? null : readName(value, path, problems)),
  },
});

const readTest = objectReader<WrittenTest>({
  kind: "a test",
  required: ["name", "call", "expect"],
  fields: { name: readName, call: readCall, answers: listReader(readAnswer), expect: readExpectation },
});

const NO_TOOL = '"tool" is missing: a call needs it.';

const lacksTool = (test: unknown): boolean =>
  isObject(test) && isObject(test.call) && test.call.tool === undefined;

const readFile = objectReader<PolicyTestFile>({
  kind: "a test file",
  required: ["tests"],
  fields: {
    $schema: readText,
    version: (value, path, problems) => (value === 1 ? 1 : refuse(problems, path, "The only version is 1.")),
    defaults: readCall,
    tests: listReader(readTest, { whenEmpty: "There are no tests, so a pass would mean nothing." }),
  },
  check(_, { defaults, tests }, __, problems) {
    if (!Array.isArray(tests) || (isObject(defaults) && defaults.tool !== undefined)) return;
    for (const [index, test] of tests.entries()) {
      if (lacksTool(test)) refuse(problems, `tests[${index}].call.tool`, NO_TOOL);
    }
  },
});

function completeCall(written: WrittenCall, defaults: WrittenCall = {}): ToolCall {
  const call = { ...defaults, ...written };
  return {
    ...call,
    tool: call.tool as string,
    user: { ...USUAL_USER, ...defaults.user, ...written.user },
    source: call.source ?? (call.agent === undefined ? "chat" : "subagent"),
    params: { ...defaults.params, ...written.params },
    ...(call.origin && { origin: { ...defaults.origin, ...written.origin } }),
  };
}

/** Checks a file of tests, reporting every problem at once, and fills in each call from its defaults. */
export function loadPolicyTests(input: unknown): Loaded<PolicyTest[]> {
  const loaded = load(readFile, input);
  if (!loaded.ok) return loaded;
  const { defaults, tests } = loaded.value;
  return { ok: true, value: tests.map((test) => ({ ...test, call: completeCall(test.call, defaults) })) };
}

/** The same for one test on its own. */
export function loadPolicyTest(input: unknown): Loaded<PolicyTest> {
  return load((value, path, problems) => {
    const test = readTest(value, path, problems);
    if (lacksTool(value)) refuse(problems, "call.tool", NO_TOOL);
    return test && problems.length === 0 ? { ...test, call: completeCall(test.call) } : undefined;
  }, input);
}
