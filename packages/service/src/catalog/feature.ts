import type { Feature } from "../feature.js";
import { mcpSessionsOf, readSources } from "./sources.js";
import { readWorkspaceAccess } from "./workspace-access.js";

export const catalogFeature: Feature = {
  checkSettings(env) {
    readWorkspaceAccess(env);
    return readSources(env);
  },
  close: (service) => mcpSessionsOf(service).close(),
};
