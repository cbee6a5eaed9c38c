import { Code, Text } from "@mantine/core";
import {
  type Condition,
  type ConditionTrace,
  describeCondition,
  type TaggedCondition,
  tagCondition,
} from "@rulebench/policy-core";
import { Check, CircleHelp, X } from "lucide-react";
import type { ReactNode } from "react";
import { JsonView, StatusBadge, Wrappable } from "../ui/index.js";
import classes from "./conditions.module.css";
import { RememberedCalls } from "./remembered-calls.js";

const LONGEST_INLINE = 120;

const RESULTS = {
  matched: { tone: "info", icon: Check, children: "Matched" },
  not_matched: { tone: "neutral", icon: X, children: "Not matched" },
  unknown: { tone: "warning", icon: CircleHelp, children: "Unknown" },
  not_run: { tone: "neutral", children: "Not run" },
} as const;

export interface ConditionResultsProps {
  conditions: readonly ConditionTrace[];
  describe?: (condition: Condition) => string;
}

/** Each condition of a trace: whether it matched, and the value found or the classifier's answer. */
export function ConditionResults({
  conditions,
  describe = describeCondition,
}: ConditionResultsProps): ReactNode {
  return (
    <ul className={classes.results} aria-label="Conditions">
      {conditions.map((condition, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a condition is known by its position
        <li key={index} className={classes.result}>
          <StatusBadge {...RESULTS[condition.result]} />
          <div>
            <Wrappable>{describe(condition)}</Wrappable>
            <Text component="div" size="xs" c="dimmed" mt={2}>
              <Found condition={condition} />
              <RememberedCalls condition={condition} />
              {condition.why && <div>{condition.why}</div>}
            </Text>
          </div>
        </li>
      ))}
    </ul>
  );
}

const WORDS: Record<TaggedCondition["kind"], { found: string; nothing: string }> = {
  param: { found: "Found ", nothing: "Found nothing" },
  memory: { found: "Remembered ", nothing: "Nothing is remembered" },
  files: { found: "Found ", nothing: "Found no files" },
  expr: { found: "Read ", nothing: "Read no value" },
  classifier: { found: "Classifier returned ", nothing: "The classifier gave no answer." },
};

function Found({ condition }: { condition: ConditionTrace }): ReactNode {
  const { found, result } = condition;
  const words = WORDS[tagCondition(condition).kind];
  if (result === "not_run") return "Another condition had already failed, so the classifier was not called.";
  if (found === undefined) return words.nothing;
  const text = JSON.stringify(found);
  return (
    <>
      {words.found}
      {text.length > LONGEST_INLINE ? (
        <JsonView value={found} maxHeight={160} />
      ) : (
        <Code c="var(--mantine-color-text)">
          <Wrappable>{text}</Wrappable>
        </Code>
      )}
    </>
  );
}
