export { type OpenApiImport, readOpenApi } from "./read-openapi.js";
