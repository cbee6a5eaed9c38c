import { readCatalog } from "../catalog/index.js";
import { type Caller, ServiceError } from "../requests/index.js";
import { changeWorkspace, type Service } from "../runtime/index.js";
import { getToolRules } from "../tool-rules/index.js";
import { listGroups } from "../workspaces/index.js";
import { addAgent } from "./agent.js";
import { addJudgedRules } from "./judged-rules.js";
import { addPacks } from "./packs.js";
import { addPeople } from "./people.js";
import { addPolicyTests } from "./policy-tests.js";
import { addSimulations } from "./simulations.js";
import { addToolRules } from "./tool-rules.js";

/** Each may build on those before it. */
const PARTS = [addPeople, addPacks, addToolRules, addAgent, addJudgedRules, addSimulations, addPolicyTests];

/** The sample replaces the tool rules, so it is only for a workspace that has not been set up. */
export async function canLoadSample(service: Service, workspaceId: string): Promise<boolean> {
  const { packs } = await readCatalog(service, workspaceId);
  const { policy } = await getToolRules(service, workspaceId);
  const groups = await listGroups(service, workspaceId);
  return packs.every(({ kind }) => kind === "built_in") && policy.rules.length === 0 && groups.length === 0;
}

/** Fills the workspace with a made-up support team, whole or not at all. */
export function loadSample(outer: Service, caller: Caller): Promise<void> {
  return changeWorkspace(outer, caller.workspace_id, async (service) => {
    if (!(await canLoadSample(service, caller.workspace_id))) {
      throw new ServiceError(
        "conflict",
        "The sample needs a workspace with no packs, groups or tool rules. Make a new workspace for it.",
      );
    }
    for (const addPart of PARTS) await addPart(service, caller);
  });
}
