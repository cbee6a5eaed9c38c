import { Anchor } from "@mantine/core";
import { type ConditionTrace, describeRemembered, formatAmount } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Time, Wrappable } from "../ui/index.js";

/** The calls that a remembered value came from. */
export function RememberedCalls({ condition }: { condition: ConditionTrace }): ReactNode {
  const { from } = condition;
  if (!from) return null;
  return (
    <div>
      {describeRemembered(condition)}
      <ul aria-label="Calls remembered" style={{ margin: 0, paddingLeft: 18 }}>
        {from.calls.map(({ id, tool, time, amount }) => (
          <li key={id}>
            <Time value={time} exact />{" "}
            <Anchor
              component={Link}
              to={`/tool-history?call=${encodeURIComponent(id)}`}
              inherit
              underline="always"
            >
              <Wrappable>{tool}</Wrappable>
            </Anchor>
            {amount !== undefined && `: ${formatAmount(amount)}`}
          </li>
        ))}
        {from.this_call !== undefined && <li>This call: {formatAmount(from.this_call)}</li>}
      </ul>
    </div>
  );
}
