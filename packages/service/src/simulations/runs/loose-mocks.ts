import { type MockSet, toolsReferredTo } from "@rulebench/scenarios";
import { readAgent } from "../../agents/stored.js";
import { toolsOfVersion } from "../../agents/version-tools.js";
import { invalid } from "../../requests/index.js";
import type { Service } from "../../runtime/index.js";
import { named } from "../../tool-policy/follow-moves.js";
import type { AgentScope } from "../agent-scope.js";

/** A mock whose tool is in neither version may have been meant for one that would now run live. */
export async function refuseLooseMocks(
  service: Service,
  { workspace_id, agent_id }: AgentScope,
  sets: readonly MockSet[],
): Promise<void> {
  const { draft, published } = await readAgent(service, workspace_id, agent_id);
  const tools = [
    ...(await toolsOfVersion(service, workspace_id, draft)).tools,
    ...(await toolsOfVersion(service, workspace_id, published)).tools,
  ].map(named);
  for (const { name, mocks } of sets) {
    const loose = mocks.find((mock) => toolsReferredTo(mock, tools).length === 0);
    if (!loose) continue;
    const tool = loose.pack === undefined ? loose.tool : `${loose.tool} of ${loose.pack}`;
    throw invalid(
      "",
      `Nothing was run. The mock set ${JSON.stringify(name)} has a mock for ${tool}, which is in neither version of this agent. Choose that mock's tool again, or delete the mock.`,
    );
  }
}
