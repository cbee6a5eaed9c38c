import { posix } from "node:path";
import { objectAt } from "../documents/json.js";
import { folderReader } from "../documents/read-document.js";
import { ConnectorError } from "../outbound/index.js";
import { type OpenApiImport, readDescription } from "./read-openapi.js";

export interface TextFile {
  /** Within the folder, such as `specification/openapi.yaml`. */
  readonly path: string;
  readonly text: string;
}

export interface OpenApiFolderImport extends OpenApiImport {
  /** The file that was read as the description. */
  readonly main: string;
  /** Every file that could be, with those nearest the top first. */
  readonly descriptions: string[];
}

const VERSION = /(^\uFEFF?["']?|[{,]\s*")(openapi["']?\s*:\s*["']?3|swagger["']?\s*:\s*["']?2)/m;
const PATHS = /(^["']?|")paths["']?\s*:/m;

const normalized = (path: string): string => posix.join("/", path.replaceAll("\\", "/")).slice(1).normalize();
const depthOf = (path: string): number => path.split("/").length;

/**
 * Reads a description whose references lead to other files. They reach only the files that are given here.
 * Unless `main` names the description, it is the one nearest the top of the folder.
 */
export function readOpenApiFolder(
  files: readonly TextFile[],
  options: { main?: string | undefined } = {},
): OpenApiFolderImport {
  const texts = new Map(files.map(({ path, text }) => [normalized(path), text]));
  const descriptions = [...texts]
    .filter(([, text]) => VERSION.test(text) && PATHS.test(text))
    .map(([path]) => path)
    .sort((one, other) => depthOf(one) - depthOf(other) || one.localeCompare(other, "en"));
  const main = options.main === undefined ? descriptions[0] : normalized(options.main);
  if (main === undefined) {
    throw new ConnectorError(
      'No file is an OpenAPI description: one needs "paths", and a field such as "openapi: 3.1.0".',
    );
  }
  if (!texts.has(main)) throw new ConnectorError(`${main} is not among the files.`);

  const readFile = folderReader();
  function read(path: string): unknown {
    const text = texts.get(normalized(path));
    return text === undefined ? undefined : readFile(text);
  }
  try {
    const found = readDescription(objectAt(read(main)), { main, read });
    if (options.main !== undefined || descriptions.length === 1) return { ...found, main, descriptions };
    const choice = `${descriptions.length} of the files are descriptions. Only ${main} was read.`;
    return { ...found, warnings: [choice, ...(found.warnings ?? [])], main, descriptions };
  } catch (error) {
    throw error instanceof ConnectorError ? new ConnectorError(`${main}: ${error.message}`) : error;
  }
}
