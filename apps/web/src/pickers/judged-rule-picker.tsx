import { type ReactNode, useMemo } from "react";
import { useJudgedRules } from "../judged-rules/queries.js";
import { Picker, type PickerProps } from "./picker.js";

const LONGEST_NAME = 90;

/** A judged rule has no name, and goes by the start of its statement. */
export function useJudgedRuleNames(): { data: { id: string; name: string }[] | undefined; error: unknown } {
  const { data: rules, error } = useJudgedRules();
  const data = useMemo(
    () =>
      rules?.map(({ id, statement }) => ({
        id,
        name: statement.length > LONGEST_NAME ? `${statement.slice(0, LONGEST_NAME)}…` : statement,
      })),
    [rules],
  );
  return { data, error };
}

export function JudgedRulePicker(props: PickerProps): ReactNode {
  const { data, error } = useJudgedRuleNames();
  return <Picker placeholder="Choose a rule" {...props} items={data} loadError={error} />;
}
