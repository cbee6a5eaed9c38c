import { Text } from "@mantine/core";
import type { ToolCall } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import { useNames } from "../tool-rules/wording/use-names.js";
import { Wrappable } from "../ui/index.js";

const PARAMS_LENGTH = 300;

/** A call in two short lines: what, and by whom. */
export function CallSummary({
  call: { tool, pack, params, user, agent, source },
}: {
  call: ToolCall;
}): ReactNode {
  const names = useNames();
  const values = JSON.stringify(params);
  const member = names.members.get(user.id);
  // A made-up person has attributes only where they decide the example.
  const attributes = Object.entries((!member && user.attributes) || {}).map(
    ([name, value]) => `${name} ${JSON.stringify(value)}`,
  );
  const person = `${member ?? user.id} (${[user.role, ...user.groups, ...attributes].join(", ")})`;
  return (
    <>
      <Text size="xs" ff="monospace" lineClamp={2} style={{ overflowWrap: "anywhere" }}>
        <b>
          <Wrappable>{tool}</Wrappable>
        </b>{" "}
        <Wrappable>{values.length > PARAMS_LENGTH ? `${values.slice(0, PARAMS_LENGTH)}…` : values}</Wrappable>
      </Text>
      <Text size="xs" c="dimmed" lineClamp={2}>
        <Wrappable>
          {[
            agent ? `${names.agents.get(agent) ?? agent} for ${person}` : person,
            `from ${source}`,
            pack && `pack ${pack}`,
          ]
            .filter(Boolean)
            .join(" · ")}
        </Wrappable>
      </Text>
    </>
  );
}
