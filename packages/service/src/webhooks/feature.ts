import type { Feature } from "../feature.js";
import { deliveryJob } from "./delivering.js";

export const webhooksFeature: Feature = { jobs: [deliveryJob] };
