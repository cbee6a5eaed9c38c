import { Button } from "@mantine/core";
import {
  type ClassifierAnswer,
  type Decision,
  formatPath,
  type ToolCall,
  type TraceEntry,
} from "@rulebench/policy-core";
import { MASK, maskTogether } from "@rulebench/policy-core/secrets";
import { ListChecks } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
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

/** A call typed in the Simulator has not been masked, and a test is kept for good. */
function maskedTest({
  call,
  decision: { effect, rule_id },
  answers,
  trace = [],
  masked = [],
}: SaveAsTestProps): Pick<ComponentProps<typeof TestDialog>, "test" | "masked"> {
  const said =
    answers?.map(({ classifier, answer, error }) => ({ classifier, answer, error })) ?? answersIn(trace);
  const [params, attributes, cwd, shown] = maskTogether([
    { value: call.params },
    { value: call.user.attributes },
    { value: call.cwd },
    { value: said.map(({ classifier: _classifier, ...rest }) => rest) },
  ]).parts;
  const places = [
    ...masked,
    ...params.changed.map(formatPath),
    ...attributes.changed.map(([name]) => `user.attributes.${String(name)}`),
    ...(cwd.value?.includes(MASK) ? ["the folder"] : []),
    ...(JSON.stringify(shown.value).includes(MASK) ? ["a classifier's answer"] : []),
  ];
  return {
    test: {
      name: `${call.tool}: ${EFFECT_LOOKS[effect].decided.toLowerCase()}`,
      call: {
        ...call,
        params: params.value,
        user: { ...call.user, attributes: attributes.value },
        cwd: cwd.value,
      },
      answers: said.map((each, index) => ({ ...each, ...shown.value[index] })),
      expect: { effect, rule_id },
    },
    masked: [...new Set(places)],
  };
}

/** A small button that keeps a call and its decision as a policy test. */
export function SaveAsTest(props: SaveAsTestProps): ReactNode {
  const [opened, setOpened] = useState(false);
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
      {opened && <TestDialog {...maskedTest(props)} onClose={() => setOpened(false)} />}
    </>
  );
}
