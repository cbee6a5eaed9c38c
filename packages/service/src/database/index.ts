export { type Json, json, type Time } from "./columns.js";
export { isForeignKeyViolation, isUniqueViolation } from "./connection.js";
export type { Tables } from "./tables.js";
