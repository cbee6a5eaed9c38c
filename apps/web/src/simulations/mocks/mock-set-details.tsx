import { describeCondition } from "@rulebench/policy-core";
import type { Answer, Mock } from "@rulebench/scenarios";
import type { ReactNode } from "react";
import { useCurrentAgent } from "../../agents/current-agent.js";
import { Details, Identifier, JsonView, NotPermitted, Page, Panel, Wrappable } from "../../ui/index.js";
import { READ_ONLY } from "../editor.js";
import type { SavedMockSet } from "../queries.js";
import { answerLabel } from "./mock-draft.js";

function answerOf({ value, error }: Answer): ReactNode {
  if (error !== undefined) return `Error: ${error}`;
  return (typeof value === "string" && value) || <JsonView value={value} maxHeight={220} />;
}

function MockDetails({ mock }: { mock: Mock }): ReactNode {
  const { tool, pack, conditions = [], value, error, sequence = [{ value, error }] } = mock;
  return (
    <Details
      items={{
        Tool: <Identifier>{pack ? `${tool} · ${pack}` : tool}</Identifier>,
        When: <Wrappable>{conditions.map(describeCondition).join(" and ") || "Every call"}</Wrappable>,
        ...Object.fromEntries(
          sequence.map((answer, index) => [answerLabel(index, sequence.length), answerOf(answer)]),
        ),
      }}
    />
  );
}

/** A mock set for someone who may not edit it. */
export function MockSetDetails({ saved }: { saved: SavedMockSet | undefined }): ReactNode {
  const agent = useCurrentAgent();
  if (!saved) return <NotPermitted>Only an Owner or a Contributor can add a mock set.</NotPermitted>;
  return (
    <Page
      title={saved.name}
      back={{ label: "Tool Mocks", to: `/agents/${agent.id}/mocks` }}
      description={READ_ONLY}
    >
      {[...saved.mocks.entries()].map(([index, mock]) => (
        <Panel key={index} title={`Mock ${index + 1}`}>
          <MockDetails mock={mock} />
        </Panel>
      ))}
    </Page>
  );
}
