import type { Caller, Service } from "../core/index.js";

export async function addPolicyTests(_service: Service, _caller: Caller): Promise<void> {}
