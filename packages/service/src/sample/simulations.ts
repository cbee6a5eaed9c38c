import type { Caller, Service } from "../core/index.js";

export async function addSimulations(_service: Service, _caller: Caller): Promise<void> {}
