import type { Feature } from "../feature.js";
import { keyUsesOf } from "./key-uses.js";

export const workspacesFeature: Feature = { close: (service) => keyUsesOf(service).written() };
