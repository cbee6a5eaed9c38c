import { Button, Group, TextInput } from "@mantine/core";
import { History, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "react-router";
import { may, useCurrentAgent } from "../../agents/current-agent.js";
import { api, unwrap } from "../../api/index.js";
import { Panel, useEdit } from "../../ui/index.js";
import { Editor, Opened, useOnSaved } from "../editor.js";
import { type SavedMockSet, useAgentTools, useMockSets } from "../queries.js";
import { RowControls, usePutBack } from "../row-controls.js";
import { blankMock, draftOf, type MockDraft, mockFromCall, type PastCall, readMock } from "./mock-draft.js";
import { MockFields } from "./mock-fields.js";
import { MockSetDetails } from "./mock-set-details.js";
import { MockSummary } from "./mock-summary.js";
import { PastCallDialog } from "./past-call-dialog.js";

/** A longer set opens as summaries, which are quicker to draw and to scan. */
const MOST_UNFOLDED = 5;

const LABELS = { "mocks[]": "Mock", "conditions[]": "Condition", "sequence[]": "Answer" };

export function MockSetPage(): ReactNode {
  const View = may(useCurrentAgent(), "edit") ? MockSetForm : MockSetDetails;
  return <Opened query={useMockSets()}>{(saved) => <View saved={saved} />}</Opened>;
}

const isUntouched = ({ tool, conditions, answers }: MockDraft): boolean =>
  !tool && !conditions?.length && answers.every(({ text }) => !text);

function MockSetForm({ saved }: { saved: SavedMockSet | undefined }): ReactNode {
  const { id: agent_id, tool_id } = useCurrentAgent();
  const tools = useAgentTools();
  const location = useLocation();
  const call: PastCall | undefined = location.state?.call;
  const [first] = useState(() => (call ? mockFromCall(call, tools) : blankMock()));
  const kind = { thing: "mock set", list: { label: "Tool Mocks", to: `/agents/${agent_id}/mocks` } };
  const edit = useEdit({
    name: `mock-set.${tool_id}.${saved?.id ?? (call ? `from-call.${location.key}` : "new")}`,
    saved: { name: saved?.name ?? "", mocks: saved?.mocks.map(draftOf) ?? [first] },
    revision: saved?.revision,
    labels: LABELS,
    comparable: ({ name, mocks }) => ({ name, mocks: mocks.map(({ key: _key, ...mock }) => mock) }),
    save({ name, mocks }, { revision }) {
      const body = { name, mocks: mocks.flatMap((mock) => readMock(mock) ?? []) };
      return unwrap(
        saved
          ? api.PUT("/api/v1/agents/{agent_id}/mock-sets/{id}", {
              params: { path: { agent_id, id: saved.id } },
              body: { ...body, revision },
            })
          : api.POST("/api/v1/agents/{agent_id}/mock-sets", { params: { path: { agent_id } }, body }),
      );
    },
    onSaved: useOnSaved(kind),
  });
  const draft = edit.values;
  // A mock that needs attention is never folded, or its marked field could not be seen.
  const [folded, setFolded] = useState(() =>
    draft.mocks.length > MOST_UNFOLDED ? draft.mocks.filter(readMock).map(({ key }) => key) : [],
  );
  const [choosingCall, setChoosingCall] = useState(false);
  const setMocks = (mocks: MockDraft[]): void => edit.set({ mocks });
  const putBack = usePutBack(draft.mocks, setMocks);

  function addFromCall(chosen: PastCall): void {
    setMocks([...draft.mocks.filter((mock) => !isUntouched(mock)), mockFromCall(chosen, tools)]);
    setChoosingCall(false);
  }

  return (
    <Editor
      title={saved?.name ?? "New mock set"}
      description="Mocks are tried from the top, and the first that matches a call answers it."
      {...kind}
      edit={edit}
      isComplete={draft.name.trim() !== "" && draft.mocks.every(readMock)}
    >
      {(tried) => (
        <>
          <TextInput
            label="Name"
            maw={560}
            maxLength={200}
            {...edit.field("name")}
            error={tried && !draft.name.trim() && "Give the set a name."}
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
                  onUndo={putBack}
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
