import { isObject } from "../../format/json-values.js";
import { EFFECTS, SOURCES } from "../../format/keywords.js";
import { appendStep } from "../../format/paths.js";
import { parseTime } from "../../format/times.js";
import type { CallUser, ClassifierAnswer, Message, ToolCall } from "../../index.js";
import { readClassifier } from "../../loading/load-classifier.js";
import { readObject, readOrigin } from "../../loading/load-origin.js";
import {
  keywordReader,
  type Loaded,
  listReader,
  load,
  objectReader,
  type Reader,
  readFlag,
  readName,
  readText,
  refuse,
} from "../../loading/reader.js";
import type { PolicyTest, PolicyTestFile } from "../schemas.js";

type WrittenTest = PolicyTestFile["tests"][number];
type WrittenCall = WrittenTest["call"];

const MOST_STEPS = 10_000;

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
    traceparent: readText,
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
    monitored: listReader(readName),
    result: (value) => value,
    rule_id: (value, path, problems) => (value === null ? null : readName(value, path, problems)),
  },
});

const NO_TOOL = '"tool" is missing: a call needs it.';

const readTime: Reader<string> = (value, path, problems) =>
  Number.isNaN(parseTime(value))
    ? refuse(problems, path, "Write a time as in ISO 8601, such as 2026-01-31T09:00:00Z.")
    : new Date(parseTime(value)).toISOString();

const callFields = {
  call: readCall,
  time: readTime,
  memory: readObject,
  result: (value: unknown) => value,
  answers: listReader(readAnswer),
  expect: readExpectation,
};

/** Why a step's or a test's expected result could not be checked, and where. */
function faultOfSample({ result, expect }: Record<string, unknown>): [at: string, why: string] | undefined {
  if (!isObject(expect) || expect.result === undefined) return undefined;
  if (result === undefined) return ["result", 'To expect a result, give what the tool answers as "result".'];
  return String(expect.effect).toLowerCase() === "block"
    ? ["expect.result", "A blocked call has no result."]
    : undefined;
}

const placeIn = (path: string, at: string): string =>
  at.split(".").reduce((above, key) => appendStep(above, key), path);

const readStep = objectReader<NonNullable<WrittenTest["earlier"]>[number]>({
  kind: "a step",
  fields: {
    ...callFields,
    message: objectReader<Message>({
      kind: "a message",
      required: ["role", "text"],
      fields: {
        role: keywordReader("a role", ["user", "assistant"]),
        text: (value, path, problems) => readText(value ?? "", path, problems),
      },
    }),
    error: readText,
    approved: readFlag,
  },
  check(_, given, path, problems) {
    const { call, message, result, error } = given;
    const extra = Object.keys(given).find(
      (key) => key !== "message" && key !== "time" && given[key] !== undefined,
    );
    if ((call === undefined) === (message === undefined))
      refuse(problems, path, 'A step has either "call" or "message".');
    else if (message !== undefined && extra)
      refuse(problems, `${path}.${extra}`, `"${extra}" is only for a call.`);
    if (result !== undefined && error !== undefined)
      refuse(problems, path, 'Give "result" or "error", not both.');
    const fault = faultOfSample(given);
    if (fault) refuse(problems, placeIn(path, fault[0]), fault[1]);
  },
});

const readTest = objectReader<WrittenTest>({
  kind: "a test",
  required: ["name", "call", "expect"],
  fields: { name: readName, earlier: listReader(readStep, { limit: MOST_STEPS }), ...callFields },
  check({ earlier = [], time }, given, path, problems) {
    const fault = faultOfSample(given);
    if (fault) refuse(problems, placeIn(path, fault[0]), fault[1]);
    if (given.result !== undefined && isObject(given.expect) && given.expect.result === undefined)
      refuse(problems, placeIn(path, "expect.result"), 'Say what the model must get of "result".');
    const times = [...earlier.map((step) => step?.time), time].filter((each) => each !== undefined);
    if (times.some((each, index) => each < (times[index - 1] ?? "")))
      refuse(
        problems,
        appendStep(path, "earlier"),
        "The times must not go backwards: steps run oldest first.",
      );
  },
});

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

/** In a sequence, the earlier calls are by default in the same session as the last, by the same caller and to the same tool. */
function completeTest({ earlier, ...test }: WrittenTest, defaults: WrittenCall = {}): PolicyTest {
  if (!earlier) return { ...test, call: completeCall(test.call, defaults) };
  const call = completeCall(test.call, { session: "test", ...defaults });
  const { user, session, agent, source, tool } = call;
  const shared = { tool, ...defaults, user, session, source, ...(agent && { agent }) };
  const steps = earlier.map(({ call: written, ...step }) => ({
    ...(written && { call: completeCall(written, shared) }),
    ...step,
  }));
  return { ...test, earlier: steps, call };
}

/** Checks a file of tests, reporting every problem at once, and fills in each call from its defaults. */
export function loadPolicyTests(input: unknown): Loaded<PolicyTest[]> {
  const loaded = load(readFile, input);
  if (!loaded.ok) return loaded;
  const { defaults, tests } = loaded.value;
  return { ok: true, value: tests.map((test) => completeTest(test, defaults)) };
}

/** The same for one test on its own. */
export function loadPolicyTest(input: unknown): Loaded<PolicyTest> {
  return load((value, path, problems) => {
    const test = readTest(value, path, problems);
    if (lacksTool(value)) refuse(problems, "call.tool", NO_TOOL);
    return test && problems.length === 0 ? completeTest(test) : undefined;
  }, input);
}
