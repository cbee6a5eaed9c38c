export { type Json, json } from "./columns.js";
export { isForeignKeyViolation, isUniqueViolation } from "./connection.js";
export { allowLongWork } from "./long-work.js";
export type { Tables } from "./tables.js";
