import type { Feature } from "../feature.js";
import { tracingOf } from "./tracing.js";

export const decidingFeature: Feature = { close: async (service) => (await tracingOf(service))?.close() };
