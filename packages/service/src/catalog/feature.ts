import type { Feature } from "../core/index.js";
import { mcpSessionsOf, readSources } from "./sources.js";

export const catalogFeature: Feature = {
  checkSettings: readSources,
  close: (service) => mcpSessionsOf(service).close(),
};
