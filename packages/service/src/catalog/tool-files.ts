import { type Caller, invalid, ServiceError } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { runTask } from "../threads/pool.js";
import { viewOf } from "./browse.js";
import type { ToolFile, ToolFileContents } from "./tool-file-schemas.js";

/** Stores nothing, so that someone can see what a file holds before importing it. */
export async function readToolFile(
  service: Service,
  caller: Caller,
  file: ToolFile,
): Promise<ToolFileContents> {
  const { packs, may } = await viewOf(service, caller);
  if (!packs.some(({ id }) => may("edit", "pack", id))) {
    throw new ServiceError("forbidden", "This takes edit access to a pack. Ask a workspace admin for it.");
  }
  const { text, files, archive } = file;
  if ([text, files, archive].filter((given) => given !== undefined).length !== 1) {
    throw invalid("text", "Give exactly one of text, files and archive.");
  }
  // A small archive may unpack to a lot.
  const size =
    text?.length ?? files?.reduce((sum, each) => sum + each.text.length, 0) ?? Number.POSITIVE_INFINITY;
  return runTask(service, "parseToolFile", file, { size });
}
