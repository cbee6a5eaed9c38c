import { Stack } from "@mantine/core";
import { type Condition, tagCondition } from "@rulebench/policy-core";
import type { ReactElement } from "react";
import { JudgedRuleFields, ToolClassifierFields, testsVerdict } from "./classifier-fields.js";
import { ComparisonFields, type ComparisonFieldsProps } from "./comparison-fields.js";
import { FilesFields } from "./files-fields.js";
import { tidy } from "./operators.js";

/** The fields of one condition, by its kind. */
export function ConditionFields(props: ComparisonFieldsProps): ReactElement {
  const { condition, paths, attributes, errorAt, onChange } = props;
  const changeComparison = (changed: Condition): void => onChange(tidy(changed));
  const tagged = tagCondition(condition);
  switch (tagged.kind) {
    case "param":
    case "memory":
      return <ComparisonFields {...props} onChange={changeComparison} />;
    case "files":
      return <FilesFields condition={condition} errorAt={errorAt} onChange={changeComparison} />;
    case "classifier": {
      const { classifier } = tagged;
      const error = errorAt("classifier");
      return (
        <Stack gap={8}>
          {"rule" in classifier ? (
            <JudgedRuleFields
              condition={condition}
              ruleId={classifier.rule}
              error={error}
              onChange={onChange}
            />
          ) : (
            <ToolClassifierFields
              classifier={classifier}
              paths={paths}
              attributes={attributes}
              error={error}
              onChange={(changed) => onChange({ ...condition, classifier: changed })}
            />
          )}
          {!("rule" in classifier && testsVerdict(condition)) && (
            <ComparisonFields {...props} paths={[]} onChange={changeComparison} />
          )}
        </Stack>
      );
    }
  }
}
