import { Stack, Textarea } from "@mantine/core";
import { type ComparingCondition, type Condition, tagCondition } from "@rulebench/policy-core";
import type { ReactElement } from "react";
import { JudgedRuleFields, ToolClassifierFields, testsVerdict } from "./classifier-fields.js";
import { ComparisonFields, type ComparisonFieldsProps } from "./comparison-fields.js";
import { FilesFields } from "./files-fields.js";
import { MemoryFields } from "./memory-fields.js";
import { tidy } from "./operators.js";

interface ConditionFieldsProps extends Omit<ComparisonFieldsProps, "condition" | "onChange"> {
  condition: Condition;
  onChange: (condition: Condition) => void;
}

/** The fields of one condition, by its kind. */
export function ConditionFields(props: ConditionFieldsProps): ReactElement {
  const { condition, paths, attributes, errorAt, onChange } = props;
  const changeComparison = (changed: ComparingCondition): void => onChange(tidy(changed));
  const tagged = tagCondition(condition);
  switch (tagged.kind) {
    case "param":
      return <ComparisonFields {...props} condition={tagged.comparison} onChange={changeComparison} />;
    case "memory":
      return (
        <Stack gap={8}>
          <MemoryFields condition={condition} errorAt={errorAt} onChange={onChange} />
          <ComparisonFields
            key={condition.memory}
            {...props}
            condition={tagged.comparison}
            paths={[]}
            onChange={changeComparison}
          />
        </Stack>
      );
    case "files":
      return <FilesFields condition={tagged.comparison} errorAt={errorAt} onChange={changeComparison} />;
    case "expr":
      return (
        <Textarea
          aria-label="Expression"
          placeholder="params.amount > 500"
          autosize
          spellCheck={false}
          value={tagged.expr}
          error={errorAt("expr")}
          onChange={(event) => onChange({ expr: event.currentTarget.value })}
        />
      );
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
            <ComparisonFields
              {...props}
              condition={tagged.comparison}
              paths={[]}
              onChange={changeComparison}
            />
          )}
        </Stack>
      );
    }
  }
}
