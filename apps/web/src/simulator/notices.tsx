import { Alert, Anchor, Code } from "@mantine/core";
import { nearestName } from "@rulebench/policy-core";
import { Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTools } from "../catalog/queries.js";
import type { Evaluation } from "./evaluate.js";
import type { Simulation } from "./simulator-link.js";

interface NoticesProps {
  simulation: Simulation;
  evaluation: Evaluation;
  onUseTool: (name: string) => void;
}

/** The ways in which this result may not be the one that the person came for. */
export function Notices({ simulation, evaluation: { call, revision }, onUseTool }: NoticesProps): ReactNode {
  const names = useTools().data?.map(({ name }) => name);
  const isUnknown = names !== undefined && !names.includes(call.tool);
  const nearest = isUnknown ? nearestName(call.tool, names) : undefined;
  const masked = simulation.masked ?? [];

  return (
    <>
      {isUnknown && (
        <Notice warning>
          <Code>{call.tool}</Code> is not in the catalog. It was evaluated all the same
          {call.pack ? "" : ", with no pack"}.{" "}
          {nearest && (
            <>
              Did you mean{" "}
              <Anchor component="button" type="button" onClick={() => onUseTool(nearest)}>
                {nearest}
              </Anchor>
              ?
            </>
          )}
        </Notice>
      )}
      {masked.length > 0 && (
        <Notice warning>
          These values were masked before the call was stored, so a rule that reads one may decide differently
          here: <Code>{masked.join(", ")}</Code>
        </Notice>
      )}
      {revision === undefined && (
        <Notice>Decided by your unsaved rules. Real calls still follow the saved ones.</Notice>
      )}
      {simulation.draft && revision !== undefined && (
        <Notice warning>
          This link was made for unsaved rules, and this browser has none. The saved rules decided.
        </Notice>
      )}
    </>
  );
}

function Notice({ warning = false, children }: { warning?: boolean; children: ReactNode }): ReactNode {
  return (
    <Alert
      role="note"
      color={warning ? "yellow" : "blue"}
      icon={warning ? <TriangleAlert /> : <Info />}
      px="sm"
      py={10}
    >
      {children}
    </Alert>
  );
}
