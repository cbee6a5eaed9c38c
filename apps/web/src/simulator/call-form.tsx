import { Button, Checkbox, Loader, Select, SimpleGrid, Stack, Textarea, TextInput } from "@mantine/core";
import { SOURCES } from "@rulebench/policy-core";
import { Play, WandSparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useMembers } from "../api/index.js";
import { useTools } from "../catalog/queries.js";
import { AgentPicker, MemberPicker, PackPicker, ToolPicker } from "../pickers/index.js";
import { SOURCE_LABELS } from "../tool-rules/wording/sentence.js";
import { exampleParams } from "../tool-schemas/index.js";
import { AddRowButton, formatJson, JsonEditor, parseJsonObject } from "../ui/index.js";
import { type CallFields, withAgent } from "./call-fields.js";

const SOURCE_CHOICES = SOURCES.map((value) => ({ value, label: SOURCE_LABELS[value] }));
const NO_AGENT = [{ value: "", label: "None" }];
/** No member's id holds a `*`. */
const DESCRIBED_PERSON = "*";

interface CallFormProps {
  fields: CallFields;
  hasDraft: boolean;
  markBlanks: boolean;
  paramsError: string | undefined;
  evaluating: boolean;
  onChange: (fields: CallFields) => void;
  onEvaluate: () => void;
}

export function CallForm({
  fields,
  hasDraft,
  markBlanks,
  paramsError,
  evaluating,
  onChange,
  onEvaluate,
}: CallFormProps): ReactNode {
  const tools = useTools().data ?? [];
  const members = useMembers().data;
  const [wantsFolder, setWantsFolder] = useState(false);
  const [wantsMemory, setWantsMemory] = useState(false);
  const [fillError, setFillError] = useState<string>();
  const { user, tool, pack } = fields;
  const described = typeof user === "object" ? user : null;
  const person = described ?? members?.find(({ id }) => id === user);

  function change(changes: Partial<CallFields>): void {
    setFillError(undefined);
    onChange({ ...fields, ...changes });
  }

  function changeTool(name: string, chosenPack: string | undefined): void {
    // A pack that came with the last tool would make a call to the next one fail.
    const inPack = (toolName: string): boolean =>
      tools.some((known) => known.name === toolName && known.pack === pack);
    change({
      tool: name,
      origin: undefined,
      pack: chosenPack ?? (inPack(tool) && !inPack(name) ? "" : pack),
    });
  }

  function fillFromTool(): void {
    const [first, second] = tools.filter(
      (known) => known.name === tool.trim() && known.pack === (pack.trim() || known.pack),
    );
    if (second) setFillError("More than one pack has this tool. Choose its Tool pack first.");
    else if (first) change({ params: formatJson(exampleParams(first.input_schema)), masked: [] });
    else setFillError("Choose a tool from the catalog first: its schema gives the parameters.");
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onEvaluate();
      }}
      onKeyDownCapture={(event) => {
        if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        onEvaluate();
      }}
    >
      <Stack gap="sm">
        <MemberPicker
          label="User"
          description={
            person &&
            `Role ${person.role} · ${person.groups.length > 0 ? person.groups.join(", ") : "in no group"}`
          }
          extra={
            described ? [{ value: DESCRIBED_PERSON, label: `${described.id} (as the link describes)` }] : []
          }
          value={typeof user === "string" ? user : described && DESCRIBED_PERSON}
          error={markBlanks && !user && "Choose the person to test for."}
          onChange={(id) => id !== DESCRIBED_PERSON && change({ user: id })}
        />
        <AgentPicker
          label="Agent (optional)"
          extra={NO_AGENT}
          value={fields.agent ?? ""}
          onChange={(agent) => change(withAgent(fields, agent || null))}
        />
        <ToolPicker
          label="Tool"
          placeholder="Start typing, then Tab"
          value={tool}
          error={markBlanks && tool.trim() === "" && "Name the tool."}
          onChange={changeTool}
        />
        <SimpleGrid cols={2} spacing="sm">
          <PackPicker
            label="Tool pack"
            placeholder="Looked up"
            value={pack}
            onChange={(pack) => change({ pack })}
          />
          <Select
            label="Source"
            data={SOURCE_CHOICES}
            value={fields.source}
            onChange={(source) => source && change({ source })}
          />
        </SimpleGrid>
        <JsonEditor
          label="Params JSON"
          objectOnly
          minRows={7}
          maxRows={14}
          value={fields.params}
          error={fillError ?? paramsError}
          onChange={(params) => change({ params })}
          actions={
            <Button
              variant="subtle"
              size="compact-sm"
              leftSection={<WandSparkles size={14} />}
              onClick={fillFromTool}
            >
              Fill from tool
            </Button>
          }
        />
        {wantsFolder || fields.cwd ? (
          <TextInput
            label="Working folder"
            description="Where relative paths in the call start from."
            placeholder="/srv/project"
            autoFocus={wantsFolder}
            value={fields.cwd}
            onFocus={() => setWantsFolder(true)}
            onChange={(event) => change({ cwd: event.currentTarget.value })}
          />
        ) : (
          <AddRowButton color="gray" onClick={() => setWantsFolder(true)}>
            Working folder
          </AddRowButton>
        )}
        {wantsMemory || fields.session || fields.memory ? (
          <>
            <TextInput
              label="Session"
              description="A real session's id, to read what is remembered of it."
              autoFocus={wantsMemory}
              value={fields.session ?? ""}
              onFocus={() => setWantsMemory(true)}
              onChange={(event) => change({ session: event.currentTarget.value || undefined })}
            />
            <Textarea
              label="Stand-in values"
              description="JSON by memory's name, in place of what is remembered before this call."
              placeholder='{"refunded": 1800}'
              autosize
              value={fields.memory ?? ""}
              error={
                markBlanks &&
                !!fields.memory?.trim() &&
                !parseJsonObject(fields.memory).ok &&
                "This is not a JSON object."
              }
              onFocus={() => setWantsMemory(true)}
              onChange={(event) => change({ memory: event.currentTarget.value || undefined })}
            />
          </>
        ) : (
          <AddRowButton color="gray" onClick={() => setWantsMemory(true)}>
            Session and memory
          </AddRowButton>
        )}
        {fields.origin && (
          <Checkbox
            label={`As ${fields.origin.host ?? "the real call"} made it`}
            description="With the names, links and readings that the real call had."
            checked
            onChange={() => change({ origin: undefined })}
          />
        )}
        {hasDraft && (
          <Checkbox
            label="Use my unsaved rules"
            checked={fields.draft}
            onChange={(event) => change({ draft: event.currentTarget.checked })}
          />
        )}
        <Button
          type="submit"
          leftSection={evaluating ? <Loader size={14} color="white" /> : <Play size={14} />}
        >
          Evaluate
        </Button>
      </Stack>
    </form>
  );
}
