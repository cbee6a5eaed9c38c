import { connectModels, createOutbound } from "@rulebench/connectors";
import { perService } from "./service.js";

/** The one way out to other systems: the allowed hosts, and the secrets that a connection may name. */
export const outboundOf = perService(({ settings }) => createOutbound(settings.env));

/** One per process, so that every feature shares the limit on concurrent requests. */
export const modelsOf = perService(({ settings }) => connectModels(settings.env));
