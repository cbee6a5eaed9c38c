export { batchQueue } from "./batches.js";
export { modelsOf, outboundOf } from "./connections.js";
export { metricsOf, readMetrics } from "./metrics.js";
export { inTransaction, perService, type Service } from "./service.js";
export type { Environment, Settings } from "./settings.js";
export { inSlices } from "./slices.js";
export { cachedPerWorkspace, changeWorkspace } from "./workspace-cache.js";
