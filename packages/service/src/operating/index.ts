export { checkDatabase } from "./health.js";
export { metricsOf, readMetrics } from "./metrics.js";
