import type { Caller, Service } from "../core/index.js";

export async function addAgent(_service: Service, _caller: Caller): Promise<void> {}
