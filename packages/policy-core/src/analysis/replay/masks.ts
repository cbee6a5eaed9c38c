import { comparisonsOfParams } from "../../conditions/kinds.js";
import { operatorOf } from "../../conditions/operators/table.js";
import { pathsReadBy } from "../../expressions/reads.js";
import { namesFiles } from "../../files/call-files.js";
import { EACH, type PathStep, parsePath, stepsOf } from "../../format/paths.js";
import { isTotal, kindOf } from "../../memory/definition.js";
import { memoryUsesOf } from "../../memory/uses.js";
import type { Comparison, Condition, PolicyDocument } from "../../schemas/policy.js";
import { MASK } from "../../secrets/index.js";
import type { RecordedCall } from "./recorded-call.js";

type Steps = readonly PathStep[];

/** Whether one path leads into the other, or they are the same. */
export const overlap = (steps: Steps, masked: Steps): boolean =>
  masked.slice(0, steps.length).every((step, index) => {
    const read = steps[index];
    return (
      step === read ||
      (typeof step !== "string" && typeof read !== "string" && (step === EACH || read === EACH))
    );
  });

export function maskedSteps(path: string): Steps {
  const parsed = parsePath(path);
  // If it is not clear what was masked, nothing is trusted.
  return parsed.ok ? parsed.steps : [];
}

export const holdsMask = (value: unknown): boolean => JSON.stringify(value)?.includes(MASK) === true;

/** Whether its result can turn on the call's folder, as that of a relative path does. */
function readsFolder(comparison: Comparison): boolean {
  const { analysis } = operatorOf(comparison);
  return analysis.kind === "parsed_text" && analysis.dependsOnCall !== undefined;
}

/** What a condition reads of a call. */
interface Reading {
  /** A masked value still exists, so a test of presence is affected only by a mask on what holds the value. */
  readonly params: readonly { steps: Steps; asksOnlyIfPresent?: boolean }[];
  /** The empty path stands for all of them. */
  readonly attributes: readonly Steps[];
  readonly folder: boolean;
}

function readingOf(condition: Condition, { memory = {} }: PolicyDocument): Reading {
  const { expr, key, value_from } = condition;
  const comparisons = comparisonsOfParams(condition);
  const paths = expr === undefined ? [stepsOf(value_from)] : pathsReadBy(expr);
  const by = condition.memory === undefined ? undefined : memory[condition.memory]?.by;
  return {
    params: [
      ...comparisons.map((each) => ({
        steps: stepsOf(each.path),
        asksOnlyIfPresent: operatorOf(each).test.kind === "presence",
      })),
      ...paths.flatMap(([root, ...steps]) => (root === "params" ? { steps } : [])),
      ...(by === undefined ? [] : [{ steps: key === undefined ? stepsOf(by).slice(1) : stepsOf(key) }]),
    ],
    attributes: paths.flatMap(([root, field = "attributes", ...steps]) =>
      root === "user" && field === "attributes" ? [steps] : [],
    ),
    folder: comparisons.some(readsFolder),
  };
}

/** A count or a sum includes the call being decided, so a condition on one also reads what that call adds. */
function withOwnEntry(condition: Condition, document: PolicyDocument): Reading {
  const totals = memoryUsesOf(condition).flatMap(({ name }) => {
    const definition = document.memory?.[name];
    return definition && isTotal(kindOf(definition)) ? definition : [];
  });
  const paths = totals.flatMap(({ sum, by }) => [sum ?? [], by ?? []].flat());
  const readings = [condition, ...totals.flatMap(({ conditions = [] }) => conditions)].map((each) =>
    readingOf(each, document),
  );
  return {
    params: [
      ...readings.flatMap(({ params }) => params),
      ...paths.map((path) => ({ steps: stepsOf(path).slice(1) })),
    ],
    attributes: readings.flatMap(({ attributes }) => attributes),
    folder: readings.some(({ folder }) => folder),
  };
}

/** For a recorded call, gives the test of whether a condition of the policy reads what was masked, or undefined if none does. */
export function maskFinder(
  document: PolicyDocument,
): (recorded: RecordedCall) => ((condition: Condition) => boolean) | undefined {
  const conditions = [...document.rules, ...Object.values(document.memory ?? {})].flatMap(
    (each) => each.conditions ?? [],
  );
  const readings = new Map(conditions.map((each) => [each, withOwnEntry(each, document)]));
  const all = [...readings.values()];
  const parametersRead = new Set(all.flatMap(({ params }) => params.map(({ steps }) => steps[0])));
  const attributesRead = new Set(all.flatMap(({ attributes }) => attributes.map((steps) => steps[0])));
  const isRead = (names: Set<unknown>, name: unknown): boolean =>
    name === undefined || names.has(name) || names.has(undefined);
  const readsFiles = conditions.some(({ files }) => files);

  return ({ call, masked = [], masked_attributes = [] }) => {
    const masks = masked.map(maskedSteps).filter(([first]) => isRead(parametersRead, first));
    const attributes = masked_attributes.filter((name) => isRead(attributesRead, name));
    const { project, home, links = {} } = call.origin ?? {};
    const isFolderMasked = [call.cwd, project, home, ...Object.entries(links).flat()].some((path) =>
      path?.includes(MASK),
    );
    const areFilesMasked =
      readsFiles &&
      (isFolderMasked ||
        masked.map(maskedSteps).some(([first]) => typeof first !== "string" || namesFiles(call.tool, first)));
    if (masks.length === 0 && attributes.length === 0 && !isFolderMasked && !areFilesMasked) return undefined;
    return (condition) => {
      const reading = readings.get(condition) as Reading;
      return (
        (areFilesMasked && condition.files !== undefined) ||
        (isFolderMasked && reading.folder) ||
        reading.attributes.some((steps) => attributes.some((name) => overlap(steps, [name]))) ||
        reading.params.some(({ steps, asksOnlyIfPresent }) =>
          masks.some((mask) => !(asksOnlyIfPresent && mask.length >= steps.length) && overlap(steps, mask)),
        )
      );
    };
  };
}
