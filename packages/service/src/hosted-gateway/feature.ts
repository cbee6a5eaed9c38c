import { setTimeout as sleep } from "node:timers/promises";
import type { Feature } from "../feature.js";
import { underWayOf } from "./serve.js";

const LAST_OUTCOMES_MS = 5000;

/** Calls that are still running fail as their servers are closed, and get to record that. */
export const hostedGatewayFeature: Feature = {
  close: (service) =>
    Promise.race([
      Promise.allSettled(underWayOf(service)),
      sleep(LAST_OUTCOMES_MS, undefined, { ref: false }),
    ]),
};
