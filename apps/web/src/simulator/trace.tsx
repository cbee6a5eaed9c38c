import { Switch } from "@mantine/core";
import type { CallUser, Explanation, PolicyDocument } from "@rulebench/policy-core";
import { memo, type ReactNode, useMemo, useState } from "react";
import { useNames } from "../tool-rules/wording/use-names.js";
import { count, Empty, Panel } from "../ui/index.js";
import classes from "./simulator.module.css";
import { TraceRow } from "./trace-row.js";

/** A shorter trace is taken in at a glance. */
const LONG_TRACE = 12;

export interface TraceProps {
  explanation: Pick<Explanation, "trace">;
  /** The rules that decided, for their names and what they ask for. Without them, rules show by id. */
  policy?: PolicyDocument;
  /** Who made the call, to show what a `value_from` stood for. */
  user?: CallUser;
}

/** Every enabled rule in order, with what happened to it. */
export const Trace = memo(function Trace({ explanation: { trace }, policy, user }: TraceProps): ReactNode {
  const names = useNames();
  const [focused, setFocused] = useState(false);
  const rules = useMemo(
    () => new Map(policy?.rules.map((rule, position) => [rule.id, { rule, position }])),
    [policy],
  );
  const shown = focused
    ? trace.filter((entry) => entry.status !== "not_evaluated" && entry.skip_reason !== "target")
    : trace;
  const disabled = policy ? policy.rules.length - trace.length : 0;

  return (
    <Panel
      flush
      title="Evaluation trace"
      description={`${count(trace.length, "rule")}, in order.${disabled > 0 ? ` ${count(disabled, "disabled rule is", "disabled rules are")} left out.` : ""}`}
      actions={
        trace.length > LONG_TRACE && (
          <Switch
            size="xs"
            label="Only rules tried for this tool"
            checked={focused}
            onChange={() => setFocused(!focused)}
          />
        )
      }
    >
      {shown.length === 0 ? (
        <Empty title={focused ? "No rule targets this tool" : "There are no enabled rules"} />
      ) : (
        <ol className={classes.trace}>
          {shown.map((entry, index) => {
            const { rule, position = index } = rules.get(entry.rule_id) ?? {};
            return (
              <TraceRow
                key={entry.rule_id}
                entry={entry}
                rule={rule}
                position={position}
                names={names}
                user={user}
              />
            );
          })}
        </ol>
      )}
    </Panel>
  );
});
