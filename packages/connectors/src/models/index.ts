export { connectModels, type Models } from "./connect-models.js";
export type { ModelSettings } from "./settings.js";
