export { AcceptedTools, acceptTools } from "./accept-tools.js";
export { getPack, listPacks, listTools } from "./browse.js";
export { callCatalogTool } from "./call-tool.js";
export { CatalogOptions, getCatalogOptions } from "./options.js";
export { createPack, refreshPack, removePack, updatePack } from "./packs.js";
export { type Catalog, readCatalog } from "./read-catalog.js";
export {
  Pack,
  PackCreate,
  PackUpdate,
  PackWithTools,
  ServedDefinition,
  Tool,
  ToolInput,
  ToolUpdate,
} from "./schemas.js";
export { ToolFile, ToolFileContents } from "./tool-file-schemas.js";
export { readToolFile } from "./tool-files.js";
export { addTool, importTools, removeTool, ToolImport, updateTool } from "./tools.js";
