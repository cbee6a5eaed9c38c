import { Group, Input, SegmentedControl, Stack, Textarea, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { api, unwrap, useMe } from "../../api/index.js";
import {
  ConfirmDialog,
  formatJson,
  JsonEditor,
  parseJsonObject,
  useChange,
  useUrlFilters,
} from "../../ui/index.js";
import type { Pack, Tool, ToolInput } from "../queries.js";
import { RenameWarning } from "../rename-warning.js";
import { ParameterRows } from "./parameter-rows.js";
import { RequestFields } from "./request-fields.js";
import { problemOf, toDraft, toInput } from "./tool-draft.js";

export interface ToolDialogProps {
  pack: Pack;
  /** Left out to add one. */
  tool?: Tool;
  onClose: () => void;
}

const blankTool = ({ kind }: Pack): ToolInput =>
  kind === "custom_api" ? { name: "", request: { method: "GET", path: "" } } : { name: "" };

export function ToolDialog({ pack, tool, onClose }: ToolDialogProps): ReactNode {
  const mayRename = useMe().role === "admin" || !tool;
  const [, setFilters] = useUrlFilters({ search: "", tool: "" });
  const [rows, setRows] = useState(() => toDraft(tool ?? blankTool(pack)));
  /** The schema as text, while that is what is being edited. */
  const [json, setJson] = useState<string>();
  const parsed = json === undefined ? undefined : parseJsonObject(json);
  const draft = parsed?.ok ? toDraft({ ...toInput(rows), input_schema: parsed.value }) : rows;
  const problem = problemOf(draft);
  const isValid = parsed?.ok !== false && !problem;

  const body = toInput(draft);
  const save = useChange(
    () =>
      tool
        ? unwrap(api.PUT("/api/v1/tools/{id}", { params: { path: { id: tool.id } }, body }))
        : unwrap(api.POST("/api/v1/packs/{id}/tools", { params: { path: { id: pack.id } }, body })),
    ({ tools }) => {
      setFilters({ search: "", tool: tools.find(({ name }) => name === body.name)?.id });
      onClose();
    },
  );

  function show(view: string): void {
    setRows(draft);
    setJson(view === "JSON" ? formatJson(body.input_schema) : undefined);
  }

  return (
    <ConfirmDialog
      title={tool ? `Edit ${tool.name}` : `Add a tool to ${pack.name}`}
      confirmLabel="Save tool"
      size="xl"
      disabled={!isValid}
      loading={save.isPending}
      error={save.error}
      onConfirm={save.mutate}
      onClose={onClose}
    >
      <Stack gap="sm">
        <TextInput
          label="Tool name"
          required
          readOnly={!mayRename}
          data-autofocus
          value={rows.name}
          onChange={(event) => setRows({ ...rows, name: event.currentTarget.value })}
        />
        {tool && (
          <RenameWarning
            renames={[
              [
                { pack: pack.name, tool: tool.name },
                { pack: pack.name, tool: body.name },
              ],
            ]}
          />
        )}
        <Textarea
          label="What it does"
          description="An agent reads this to decide when to call the tool."
          autosize
          minRows={2}
          maxRows={8}
          value={rows.description ?? ""}
          onChange={(event) => setRows({ ...rows, description: event.currentTarget.value })}
        />
        {rows.request && (
          <RequestFields value={rows.request} onChange={(request) => setRows({ ...rows, request })} />
        )}
        <Group justify="space-between">
          <Input.Label labelElement="div">Parameters</Input.Label>
          <SegmentedControl
            size="xs"
            aria-label="Edit the parameters as"
            data={["Form", "JSON"]}
            disabled={!isValid}
            value={json === undefined ? "Form" : "JSON"}
            onChange={show}
          />
        </Group>
        {json === undefined ? (
          <ParameterRows
            value={rows.parameters}
            hasPlaces={rows.request !== undefined}
            onChange={(parameters) => setRows({ ...rows, parameters })}
          />
        ) : (
          <JsonEditor label="Input schema" objectOnly minRows={10} value={json} onChange={setJson} />
        )}
        {problem && <Input.Error role="alert">{problem}</Input.Error>}
      </Stack>
    </ConfirmDialog>
  );
}
