import { readArchive, readOpenApi, readOpenApiFolder, readToolList } from "@rulebench/connectors";
import { invalid } from "../requests/index.js";
import { checked, refuseAt } from "./checked.js";
import type { ToolFile, ToolFileContents } from "./tool-file-schemas.js";

export async function parseToolFile({
  format,
  text,
  files,
  archive,
  main,
}: ToolFile): Promise<ToolFileContents> {
  if (text !== undefined) {
    return checked("text", () => (format === "openapi" ? readOpenApi(text) : readToolList(text)));
  }
  if (format !== "openapi") throw invalid("text", "A tool list is one file. Give it as text.");
  const folder =
    files ?? (await readArchive(Buffer.from(archive ?? "", "base64")).catch(refuseAt("archive")));
  return checked(files ? "files" : "archive", () => readOpenApiFolder(folder, { main }));
}
