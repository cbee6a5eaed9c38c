import { Autocomplete, Button, Group, Select, Stack, TextInput } from "@mantine/core";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { may, useCurrentAgent } from "../../agents/current-agent.js";
import { api, unwrap, useMe, useMembers } from "../../api/index.js";
import { Picker } from "../../pickers/index.js";
import { ErrorAlert, Panel, useEdit } from "../../ui/index.js";
import { Editor, Opened, useOnSaved } from "../editor.js";
import { type SavedScenario, useAgentTools, useMockSets, useScenarios } from "../queries.js";
import { RowControls, usePutBack } from "../row-controls.js";
import classes from "../simulations.module.css";
import { AgentToolsPanel } from "./agent-tools-panel.js";
import { ScenarioDetails } from "./scenario-details.js";
import {
  APPROVER_WORDS,
  blankStep,
  bodyOf,
  categoriesOf,
  draftOf,
  isScenarioComplete,
  LABELS,
  type ScenarioDraft,
  type StepDraft,
  scenarioInWords,
} from "./scenario-draft.js";
import { MockSetsField, StepFields } from "./step-fields.js";

export function ScenarioPage(): ReactNode {
  const scenarios = useScenarios();
  const canEdit = may(useCurrentAgent(), "edit");
  return (
    <Opened query={scenarios}>
      {(saved) =>
        canEdit ? (
          <ScenarioForm saved={saved} categories={categoriesOf(scenarios.data)} />
        ) : (
          <ScenarioDetails scenario={saved} />
        )
      }
    </Opened>
  );
}

function RunAsField({
  saved,
  ...field
}: {
  saved: string | null;
  value: string | null;
  onChange: (id: string | null) => void;
}): ReactNode {
  const me = useMe();
  const members = useMembers();
  return (
    <Picker
      {...field}
      label="Run as"
      description="With a member here, the workspace's tool rules decide each call first, as they would for that person."
      placeholder="Nobody: tool rules are not applied"
      clearable
      items={members.data?.filter(({ id }) => me.role === "admin" || id === me.id || id === saved)}
      loadError={members.error}
    />
  );
}

function ScenarioForm({
  saved,
  categories,
}: {
  saved: SavedScenario | undefined;
  categories: string[];
}): ReactNode {
  const { id: agent_id, tool_id } = useCurrentAgent();
  const tools = useAgentTools();
  const sets = useMockSets();
  const copy: SavedScenario | undefined = useLocation().state?.copy;
  const kind = { thing: "scenario", list: { label: "Scenarios", to: `/agents/${agent_id}/scenarios` } };
  const edit = useEdit({
    name: `scenario.${tool_id}.${saved?.id ?? (copy ? `copy-of.${copy.id}` : "new")}`,
    saved: draftOf(saved ?? copy),
    revision: saved?.revision,
    labels: LABELS,
    comparable: (scenario) => scenarioInWords(scenario, { sets: sets.data ?? [], tools }),
    save(scenario, { revision }) {
      const body = bodyOf(scenario);
      return unwrap(
        saved
          ? api.PUT("/api/v1/agents/{agent_id}/scenarios/{id}", {
              params: { path: { agent_id, id: saved.id } },
              body: { ...body, revision },
            })
          : api.POST("/api/v1/agents/{agent_id}/scenarios", { params: { path: { agent_id } }, body }),
      );
    },
    onSaved: useOnSaved(kind),
  });
  const { values: draft, set } = edit;
  const setSteps = (steps: StepDraft[]): void => set({ steps });
  const putBack = usePutBack(draft.steps, setSteps);

  const fields = (tried: boolean): ReactNode => (
    <Stack miw={0}>
      <ErrorAlert error={sets.error} title="The mock sets could not be loaded" />
      <Panel>
        <Stack gap="sm">
          <Group align="flex-start" gap="xs">
            <TextInput
              label="Name"
              flex="2 1 220px"
              maxLength={200}
              value={draft.name}
              error={tried && !draft.name.trim() && "Give the scenario a name."}
              onChange={(event) => set({ name: event.currentTarget.value })}
            />
            <Autocomplete
              label="Category"
              flex="1 1 140px"
              maxLength={200}
              data={categories}
              value={draft.category}
              onChange={(category) => set({ category })}
            />
          </Group>
          <MockSetsField
            label="Scenario mocks"
            description="For every step, tried in this order."
            sets={sets.data}
            value={draft.mock_set_ids}
            onChange={(mock_set_ids) => set({ mock_set_ids })}
          />
          <RunAsField
            saved={saved?.run_as ?? null}
            value={draft.run_as}
            onChange={(run_as) => set({ run_as })}
          />
          {draft.run_as !== null && (
            <Select
              label={LABELS.approver}
              description="No real request is opened."
              placeholder="Does not answer"
              clearable
              clearButtonProps={{ "aria-label": "Nobody answers" }}
              data={Object.entries(APPROVER_WORDS).map(([value, label]) => ({ value, label }))}
              value={draft.approver ?? null}
              onChange={(approver) => set({ approver: (approver ?? undefined) as ScenarioDraft["approver"] })}
            />
          )}
        </Stack>
      </Panel>
      {draft.steps.map((step, index) => (
        <Panel
          key={step.key}
          title={`Step ${index + 1}`}
          actions={
            <RowControls
              name={`step ${index + 1}`}
              items={draft.steps}
              index={index}
              onChange={setSteps}
              onUndo={putBack}
              fewest={1}
            />
          }
        >
          <StepFields
            step={step}
            onChange={(changed) => setSteps(draft.steps.with(index, changed))}
            sets={sets.data}
            tools={tools}
            tried={tried}
          />
        </Panel>
      ))}
      <Button
        variant="default"
        w="fit-content"
        leftSection={<Plus size={14} />}
        onClick={() => setSteps([...draft.steps, blankStep()])}
      >
        Add step
      </Button>
    </Stack>
  );

  return (
    <Editor
      title={saved?.name ?? "New scenario"}
      description="The steps are one conversation. Each sends a message, and says what must follow."
      {...kind}
      edit={edit}
      isComplete={isScenarioComplete(draft)}
    >
      {(tried) => (
        <div className={classes.withAside}>
          {fields(tried)}
          <AgentToolsPanel
            scenario={draft}
            sets={sets.data ?? []}
            savedAllowLive={saved?.allow_live}
            onAllowLive={(allow_live) => set({ allow_live })}
          />
        </div>
      )}
    </Editor>
  );
}
