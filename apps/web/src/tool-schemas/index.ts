export { exampleFromSchema, exampleParams } from "./example.js";
export { pathsOfSchemas, type SchemaPath } from "./paths.js";
