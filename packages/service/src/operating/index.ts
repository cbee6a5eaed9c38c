export { checkDatabase } from "./health.js";
