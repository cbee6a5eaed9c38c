import { Anchor } from "@mantine/core";
import { type ConditionTrace, describeRemembered } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Time, Wrappable } from "../ui/index.js";

const figure = (amount: number): string => amount.toLocaleString("en", { maximumFractionDigits: 6 });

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
            {amount !== undefined && `: ${figure(amount)}`}
          </li>
        ))}
        {from.this_call !== undefined && <li>This call: {figure(from.this_call)}</li>}
      </ul>
    </div>
  );
}
