import { Group, Input, SegmentedControl, Stack, Textarea, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { api, unwrap, useMe } from "../../api/index.js";
import { EditDialog, formatJson, JsonEditor, useEdit, useUrlFilters } from "../../ui/index.js";
import type { Pack, Tool, ToolInput } from "../queries.js";
import { RenameWarning } from "../rule-warnings.js";
import { ParameterRows } from "./parameter-rows.js";
import { RequestFields } from "./request-fields.js";
import { problemOf, toInput } from "./tool-draft.js";
import { comparableFields, draftOfFields, fieldsOfTool } from "./tool-fields.js";

export interface ToolDialogProps {
  pack: Pack;
  /** Left out to add one. */
  tool?: Tool;
  onClose: () => void;
}

const blankTool = ({ kind }: Pack): ToolInput =>
  kind === "custom_api" ? { name: "", request: { method: "GET", path: "" } } : { name: "" };

const LABELS = { name: "Tool name", description: "What it does", input_schema: "Parameters" };

export function ToolDialog({ pack, tool, onClose }: ToolDialogProps): ReactNode {
  const mayRename = useMe().role === "admin" || !tool;
  const [, setFilters] = useUrlFilters({ search: "", tool: "", add: "", edit: "" });
  const edit = useEdit({
    name: tool ? `tool.${tool.id}` : `new-tool.${pack.id}`,
    saved: fieldsOfTool(tool ?? blankTool(pack)),
    revision: tool?.revision,
    labels: LABELS,
    comparable: comparableFields,
    async save(fields, { revision }) {
      const body = toInput(draftOfFields(fields).draft);
      const { tools } = await (tool
        ? unwrap(
            api.PUT("/api/v1/tools/{id}", { params: { path: { id: tool.id } }, body: { ...body, revision } }),
          )
        : unwrap(api.POST("/api/v1/packs/{id}/tools", { params: { path: { id: pack.id } }, body })));
      return tools.find(({ name }) => name === body.name)?.id;
    },
    onSaved: (id) => setFilters({ search: "", tool: id, add: null, edit: null }),
  });
  const { request, parameters } = edit.values;
  const { json } = parameters;
  const { draft, isReadable } = draftOfFields(edit.values);
  const problem = problemOf(draft);
  const isValid = isReadable && !problem;
  const body = toInput(draft);

  function show(view: string): void {
    const json = view === "JSON" ? formatJson(body.input_schema) : undefined;
    edit.set({ parameters: { schema: draft.input_schema, rows: draft.parameters, json } });
  }

  return (
    <EditDialog
      edit={edit}
      title={tool ? `Edit ${tool.name}` : `Add a tool to ${pack.name}`}
      confirmLabel="Save tool"
      size="xl"
      disabled={!isValid}
      onClose={onClose}
    >
      <Stack gap="sm">
        <TextInput label="Tool name" required readOnly={!mayRename} data-autofocus {...edit.field("name")} />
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
          {...edit.field("description")}
        />
        {request && <RequestFields value={request} onChange={(request) => edit.set({ request })} />}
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
            value={parameters.rows}
            hasPlaces={request !== undefined}
            onChange={(rows) => edit.set({ parameters: { ...parameters, rows } })}
          />
        ) : (
          <JsonEditor
            label="Input schema"
            objectOnly
            minRows={10}
            value={json}
            onChange={(json) => edit.set({ parameters: { ...parameters, json } })}
          />
        )}
        {problem && <Input.Error role="alert">{problem}</Input.Error>}
      </Stack>
    </EditDialog>
  );
}
