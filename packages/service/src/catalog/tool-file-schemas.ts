import { type Static, Type } from "@sinclair/typebox";
import { Input, OneOf } from "../requests/index.js";
import { ToolInput } from "./schemas.js";

const Path = Type.String({ minLength: 1, maxLength: 4096 });

export const ToolFile = Input({
  format: OneOf(["tool_list", "openapi"]),
  text: Type.Optional(Type.String({ description: "The file, in YAML or JSON." })),
  files: Type.Optional(
    Type.Array(Input({ path: Path, text: Type.String() }), {
      maxItems: 50_000,
      description: "In place of `text`: the folder of an OpenAPI description that is in many files.",
    }),
  ),
  archive: Type.Optional(
    Type.String({ description: "In place of `files`: a .zip or .tar.gz of them, in base64." }),
  ),
  main: Type.Optional({
    ...Path,
    description: "Which of the files is the description. By default, the topmost.",
  }),
});
export type ToolFile = Static<typeof ToolFile>;

export const ToolFileContents = Type.Object({
  tools: Type.Array(ToolInput),
  notes: Type.Array(Type.String(), { description: "What was left out, and why." }),
  warnings: Type.Optional(Type.Array(Type.String(), { description: "What else to know before importing." })),
  main: Type.Optional(Type.String({ description: "The file that was read as the description." })),
  descriptions: Type.Optional(Type.Array(Type.String(), { description: "The files that could be `main`." })),
  title: Type.Optional(Type.String()),
  base_url: Type.Optional(Type.String()),
  secret_header: Type.Optional(Type.String()),
});
export type ToolFileContents = Static<typeof ToolFileContents>;
