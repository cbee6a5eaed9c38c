import { AgentParams, Id } from "@rulebench/service";
import { Type } from "@sinclair/typebox";

export const tags = ["Simulations"];

/** The use cases check the caller's access to the agent. */
export const config = { permission: "member" } as const;

export const ItemParams = Type.Object({ ...AgentParams.properties, id: Id });
export const RunParams = Type.Object({ ...AgentParams.properties, run_id: Id });
