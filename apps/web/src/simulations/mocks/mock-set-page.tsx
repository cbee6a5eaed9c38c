import { Button, Group, TextInput } from "@mantine/core";
import { History, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "react-router";
import { useCurrentAgent } from "../../agents/current-agent.js";
import { api, unwrap } from "../../api/index.js";
import { Panel } from "../../ui/index.js";
import { Editor, Opened } from "../editor.js";
import { type SavedMockSet, useAgentTools, useMockSets } from "../queries.js";
import { RowControls } from "../row-controls.js";
import { blankMock, draftOf, type MockDraft, mockFromCall, type PastCall, readMock } from "./mock-draft.js";
import { MockFields } from "./mock-fields.js";
import { MockSummary } from "./mock-summary.js";
import { PastCallDialog } from "./past-call-dialog.js";

/** A longer set opens as summaries, which are quicker to draw and to scan. */
const MOST_UNFOLDED = 5;

export function MockSetPage(): ReactNode {
  return <Opened query={useMockSets()}>{(saved) => <MockSetForm saved={saved} />}</Opened>;
}

const isUntouched = ({ tool, conditions, answers }: MockDraft): boolean =>
  !tool && !conditions?.length && answers.every(({ text }) => !text);

function MockSetForm({ saved }: { saved: SavedMockSet | undefined }): ReactNode {
  const agent_id = useCurrentAgent().id;
  const tools = useAgentTools();
  const call: PastCall | undefined = useLocation().state?.call;
  const [opened] = useState(() => ({
    name: saved?.name ?? "",
    mocks: saved?.mocks.map(draftOf) ?? [call ? mockFromCall(call, tools) : blankMock()],
    revision: saved?.revision ?? 0,
  }));
  const [draft, setDraft] = useState(opened);
  const [folded, setFolded] = useState(
    opened.mocks.length > MOST_UNFOLDED ? opened.mocks.map(({ key }) => key) : [],
  );
  const [choosingCall, setChoosingCall] = useState(false);
  const setMocks = (mocks: MockDraft[]): void => setDraft({ ...draft, mocks });

  const { name, revision } = draft;
  const mocks = draft.mocks.flatMap((mock) => readMock(mock) ?? []);
  const save = (): Promise<unknown> =>
    saved
      ? unwrap(
          api.PUT("/api/v1/agents/{agent_id}/mock-sets/{id}", {
            params: { path: { agent_id, id: saved.id } },
            body: { name, mocks, revision },
          }),
        )
      : unwrap(
          api.POST("/api/v1/agents/{agent_id}/mock-sets", {
            params: { path: { agent_id } },
            body: { name, mocks },
          }),
        );

  function addFromCall(chosen: PastCall): void {
    setMocks([...draft.mocks.filter((mock) => !isUntouched(mock)), mockFromCall(chosen, tools)]);
    setChoosingCall(false);
  }

  return (
    <Editor
      title={saved?.name ?? "New mock set"}
      description="Mocks are tried from the top, and the first that matches a call answers it."
      thing="mock set"
      list={{ label: "Tool Mocks", to: `/agents/${agent_id}/mocks` }}
      dirty={draft !== opened}
      save={name.trim() && mocks.length === draft.mocks.length ? save : undefined}
    >
      {(tried) => (
        <>
          <TextInput
            label="Name"
            maw={560}
            maxLength={200}
            value={name}
            error={tried && !name.trim() && "Give the set a name."}
            onChange={(event) => setDraft({ ...draft, name: event.currentTarget.value })}
          />
          {draft.mocks.map((mock, index) => (
            <Panel
              key={mock.key}
              title={`Mock ${index + 1}`}
              actions={
                <RowControls
                  name={`mock ${index + 1}`}
                  items={draft.mocks}
                  index={index}
                  onChange={setMocks}
                />
              }
            >
              {folded.includes(mock.key) ? (
                <MockSummary mock={mock} onOpen={() => setFolded(folded.filter((key) => key !== mock.key))} />
              ) : (
                <MockFields
                  value={mock}
                  onChange={(changed) => setMocks(draft.mocks.with(index, changed))}
                  tools={tools}
                  tried={tried}
                />
              )}
            </Panel>
          ))}
          <Group gap="xs">
            <Button
              variant="default"
              leftSection={<Plus size={14} />}
              onClick={() => setMocks([...draft.mocks, blankMock()])}
            >
              Add mock
            </Button>
            <Button
              variant="default"
              leftSection={<History size={14} />}
              onClick={() => setChoosingCall(true)}
            >
              Add from a call…
            </Button>
          </Group>
          {choosingCall && (
            <PastCallDialog tools={tools} onChoose={addFromCall} onClose={() => setChoosingCall(false)} />
          )}
        </>
      )}
    </Editor>
  );
}
