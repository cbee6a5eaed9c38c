import type { Feature } from "../feature.js";
import { mcpSessionsOf, readSources } from "./sources.js";

export const catalogFeature: Feature = {
  checkSettings: readSources,
  close: (service) => mcpSessionsOf(service).close(),
};
