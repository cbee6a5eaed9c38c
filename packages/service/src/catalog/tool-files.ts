import { readOpenApi, readToolList } from "@rulebench/connectors";
import { type Static, Type } from "@sinclair/typebox";
import { type Caller, Input, OneOf, ServiceError } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { viewOf } from "./browse.js";
import { checked } from "./checked.js";
import { ToolInput } from "./schemas.js";

export const ToolFile = Input({
  format: OneOf(["tool_list", "openapi"]),
  text: Type.String({ description: "The file, in YAML or JSON." }),
});
export type ToolFile = Static<typeof ToolFile>;

export const ToolFileContents = Type.Object({
  tools: Type.Array(ToolInput),
  notes: Type.Array(Type.String(), { description: "What was left out, and why." }),
  title: Type.Optional(Type.String()),
  base_url: Type.Optional(Type.String()),
  secret_header: Type.Optional(Type.String()),
});
export type ToolFileContents = Static<typeof ToolFileContents>;

/** Stores nothing, so that someone can see what a file holds before importing it. */
export async function readToolFile(
  service: Service,
  caller: Caller,
  { format, text }: ToolFile,
): Promise<ToolFileContents> {
  const { packs, may } = await viewOf(service, caller);
  if (!packs.some(({ id }) => may("edit", "pack", id))) {
    throw new ServiceError("forbidden", "This takes edit access to a pack. Ask a workspace admin for it.");
  }
  return checked("text", () => (format === "openapi" ? readOpenApi(text) : readToolList(text)));
}
