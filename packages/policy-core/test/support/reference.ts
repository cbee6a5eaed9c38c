// The meaning of a policy, written for reading and not for speed. It shares no code with the engine.

const YES = "matched";
const NO = "not_matched";
const UNKNOWN = "unknown";

const isNothing = (value) => value === undefined || value === null;
const isRecord = (value) => typeof value === "object" && !Array.isArray(value);
const literally = (text) => text.replace(/[^\w]/g, "\\$&");
const isLike = (pattern, text) =>
  new RegExp(`^${pattern.split("*").map(literally).join(".*")}$`, "s").test(text);

/** Everything that a path reaches: `{ value }`, or why it reaches no value. */
function reach(value, steps) {
  if (steps.length === 0) return [{ value }];
  const [step, ...rest] = steps;
  const listAhead = steps.includes("*");
  if (isNothing(value)) return [listAhead ? { emptyList: true, noList: true } : { value: undefined }];
  const needsList = /^(\*|\d+)$/.test(step);
  if (needsList ? !Array.isArray(value) : !isRecord(value))
    return [listAhead ? { unreadableList: true } : { wrongShape: true }];
  if (step !== "*") return reach(Object.hasOwn(value, step) ? value[step] : undefined, rest);
  return value.length === 0 ? [{ emptyList: true }] : value.flatMap((item) => reach(item, rest));
}

const stepsOf = (path = "") => path.match(/\w+|\*/g) ?? [];

const TESTS = {
  eq: (value, operand) => value === operand,
  in: (value, operand) => operand.includes(value),
  gt: (value, operand) => value > operand,
  gte: (value, operand) => value >= operand,
  lt: (value, operand) => value < operand,
  lte: (value, operand) => value <= operand,
  contains: (value, operand) => value.includes(operand),
  starts_with: (value, operand) => value.startsWith(operand),
  ends_with: (value, operand) => value.endsWith(operand),
  glob: (value, operand) => isLike(operand, value),
  matches: (value, operand) => new RegExp(operand).test(value),
};

const lower = (value) =>
  Array.isArray(value) ? value.map(lower) : typeof value === "string" ? value.toLowerCase() : value;

function judgeValue({ op, not = false, required, ignore_case }, operand, { value, wrongShape }) {
  if (wrongShape) return UNKNOWN;
  if (op === "exists") return isNothing(value) === not ? YES : NO;
  if (isNothing(value)) return not || required ? UNKNOWN : NO;
  if (typeof value !== typeof (op === "in" ? operand[0] : operand)) return UNKNOWN;
  const holds = ignore_case ? TESTS[op](lower(value), lower(operand)) : TESTS[op](value, operand);
  return holds !== not ? YES : NO;
}

function suits(op, operand) {
  if (op === "eq") return ["string", "number", "boolean"].includes(typeof operand);
  if (op === "in") return Array.isArray(operand) && operand.length > 0;
  return typeof operand === (/^[gl]te?$/.test(op) ? "number" : "string");
}

function judgeCondition(condition, root, user) {
  const { path, op, value_from, match, required } = condition;
  const operand = value_from ? reach({ user }, stepsOf(value_from))[0].value : condition.value;
  if (value_from && !suits(op, operand)) return UNKNOWN;

  const results = reach(root, stepsOf(path)).flatMap((found) => {
    // In a classifier's answer nothing may be missing, though a list may be empty.
    const isLacking =
      condition.classifier &&
      op !== "exists" &&
      (found.noList || (!found.emptyList && isNothing(found.value)));
    const anyNumberOfUnknowns = Array(match?.at_least ?? 1).fill(UNKNOWN);
    if (found.unreadableList || (found.emptyList && (required || isLacking))) return anyNumberOfUnknowns;
    if (isLacking) return UNKNOWN;
    if (found.emptyList && op !== "exists") return match === "all" ? UNKNOWN : NO;
    return judgeValue(condition, operand, found);
  });
  const needed = match === "all" ? results.length : (match?.at_least ?? 1);
  if (results.filter((result) => result === YES).length >= needed) return YES;
  return results.filter((result) => result !== NO).length >= needed ? UNKNOWN : NO;
}

function judgeConditions(conditions, call, answerOf) {
  const plain = conditions.map((condition) =>
    condition.classifier ? "not_run" : judgeCondition(condition, call.params, call.user),
  );
  if (plain.includes(NO)) return plain;
  return conditions.map((condition, index) => {
    if (!condition.classifier) return plain[index];
    const answer = answerOf(condition.classifier.tool);
    return answer === undefined ? UNKNOWN : judgeCondition(condition, answer, call.user);
  });
}

function skipReason({ targets, subjects, sources }, call) {
  const hitsTarget = ({ tool, pack }) =>
    (!tool || isLike(tool, call.tool)) && (!pack || (call.pack !== undefined && isLike(pack, call.pack)));
  const isSubject = ({ role, group, user, agent }) =>
    (!role || role === call.user.role) &&
    (!group || call.user.groups.includes(group)) &&
    (!user || user === call.user.id) &&
    (!agent || agent === call.agent || (agent === "*" && call.agent !== undefined));
  if (targets && !targets.some(hitsTarget)) return "target";
  if (subjects && !subjects.some(isSubject)) return "subject";
  if (sources && !sources.includes(call.source)) return "source";
}

/** `answerOf(tool)` is a classifier's answer, or undefined where it has none. */
export function referenceExplain(document, call, answerOf = () => undefined) {
  let decider: { id: string; effect: string } | undefined;
  const trace = document.rules
    .filter((rule) => rule.enabled !== false)
    .map((rule) => {
      if (decider) return { rule_id: rule.id, status: "not_evaluated" };
      const skip_reason = skipReason(rule, call);
      if (skip_reason) return { rule_id: rule.id, status: "skipped", skip_reason };
      const results = judgeConditions(rule.conditions ?? [], call, answerOf);
      if (results.includes(NO) || (results.includes(UNKNOWN) && rule.effect === "allow")) {
        return { rule_id: rule.id, status: "skipped", skip_reason: "condition", results };
      }
      decider = rule;
      return { rule_id: rule.id, status: "matched", results: results.length > 0 ? results : undefined };
    });
  return { effect: decider?.effect ?? document.default, rule_id: decider?.id ?? null, trace };
}
