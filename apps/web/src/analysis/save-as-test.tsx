import { Button } from "@mantine/core";
import type { ClassifierAnswer, Decision, ToolCall, TraceEntry } from "@rulebench/policy-core";
import { ListChecks } from "lucide-react";
import { type ReactNode, useState } from "react";
import { EFFECT_LOOKS } from "../ui/index.js";
import { TestDialog } from "./policy-tests/test-dialog.js";

interface SaveAsTestProps {
  call: ToolCall;
  decision: Decision;
  /** What the classifiers said, from a record of the call. */
  answers?: readonly ClassifierAnswer[];
  /** Or the trace that holds it. */
  trace?: readonly TraceEntry[];
  /** The places where the call holds a mask, not the real value. */
  masked?: readonly string[];
}

function answersIn(trace: readonly TraceEntry[]): ClassifierAnswer[] {
  const answers = new Map<string, ClassifierAnswer>();
  for (const { classifier, found } of trace.flatMap(({ conditions }) => conditions ?? [])) {
    if (classifier && found !== undefined)
      answers.set(JSON.stringify(classifier), { classifier, answer: found });
  }
  return [...answers.values()];
}

/** A small button that keeps a call and its decision as a policy test. */
export function SaveAsTest({ call, decision, answers, trace = [], masked }: SaveAsTestProps): ReactNode {
  const [opened, setOpened] = useState(false);
  const { effect, rule_id } = decision;
  return (
    <>
      <Button
        size="xs"
        variant="default"
        leftSection={<ListChecks size={14} />}
        onClick={() => setOpened(true)}
      >
        Save as test
      </Button>
      {opened && (
        <TestDialog
          test={{
            name: `${call.tool}: ${EFFECT_LOOKS[effect].decided.toLowerCase()}`,
            call,
            answers:
              answers?.map(({ classifier, answer, error }) => ({ classifier, answer, error })) ??
              answersIn(trace),
            expect: { effect, rule_id },
          }}
          masked={masked}
          onClose={() => setOpened(false)}
        />
      )}
    </>
  );
}
