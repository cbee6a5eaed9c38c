import { parseJsonObject } from "../../ui/index.js";
import type { Schema } from "../json-schema.js";
import type { ToolInput } from "../queries.js";
import { type Parameter, type ToolDraft, toDraft, toInput } from "./tool-draft.js";

/** The tool form's fields. The parameters are one field, whichever way they are being edited. */
export interface ToolFields extends Pick<ToolInput, "name" | "annotations" | "request"> {
  readonly description: string;
  readonly parameters: {
    readonly schema: Schema;
    readonly rows: readonly Parameter[];
    /** The schema as text, while that is what is being edited. */
    readonly json?: string | undefined;
  };
}

export function fieldsOfTool(tool: ToolInput): ToolFields {
  const { input_schema, parameters, description = "", ...rest } = toDraft(tool);
  return { ...rest, description, parameters: { schema: input_schema, rows: parameters } };
}

/** While the JSON cannot be read, the draft has the rows that it started from. */
export function draftOfFields({ parameters, ...rest }: ToolFields): {
  draft: ToolDraft;
  isReadable: boolean;
} {
  const rows = { ...rest, input_schema: parameters.schema, parameters: parameters.rows };
  const parsed = parameters.json === undefined ? undefined : parseJsonObject(parameters.json);
  const draft = parsed?.ok ? toDraft({ ...toInput(rows), input_schema: parsed.value }) : rows;
  return { draft, isReadable: parsed?.ok !== false };
}

export function comparableFields(fields: ToolFields): Partial<Record<keyof ToolFields, unknown>> {
  const { draft, isReadable } = draftOfFields(fields);
  const { input_schema, request } = toInput(draft);
  const { query_params, header_params, body_param, ...address } = request ?? {};
  const parameters = isReadable
    ? { ...input_schema, query_params, header_params, body_param }
    : fields.parameters.json;
  return { ...fields, request: request && address, parameters };
}
