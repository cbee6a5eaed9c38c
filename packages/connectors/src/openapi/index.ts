export { readArchive } from "./read-archive.js";
export { readOpenApiFolder } from "./read-folder.js";
export { type OpenApiImport, readOpenApi } from "./read-openapi.js";
