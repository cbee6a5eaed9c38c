import { RelationSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { Id, Input, Name, Nullable, OneOf, Revision, Timestamp } from "../requests/index.js";

const ids = (description: string, maxItems: number) =>
  Type.Array(Type.String({ minLength: 1, maxLength: 1000 }), { description, maxItems, uniqueItems: true });

export const AgentVersion = Input({
  instructions: Type.String({ maxLength: 200_000 }),
  model: Nullable({ ...Name, description: "Null for the model that the server is set up with." }),
  pack_ids: ids("Packs that it has whole, with any tool that they gain later.", 1000),
  tool_ids: ids("Single tools of other packs.", 20_000),
  agent_ids: ids("Other agents that it can call.", 1000),
  disabled_tool_ids: ids("Those of its tools that are turned off.", 20_000),
});
export type AgentVersion = Static<typeof AgentVersion>;

export const AgentVersionName = OneOf(["draft", "published"]);
export type AgentVersionName = Static<typeof AgentVersionName>;

export const AgentParams = Type.Object({ agent_id: Id });

export const AgentSummary = Type.Object({
  id: Type.String({ description: "What tool rules call this agent. It never changes." }),
  name: Type.String(),
  description: Type.String(),
  tool_id: Type.String({ description: "Its id as another agent's tool." }),
  owner_id: Nullable(Type.String({ description: "Null once the owner has left the workspace." })),
  published_at: Nullable(Timestamp),
  relation: Nullable({ ...RelationSchema, description: "What the caller may do with it." }),
});
export type AgentSummary = Static<typeof AgentSummary>;

export const Agent = Type.Object({
  ...AgentSummary.properties,
  revision: Revision,
  draft: AgentVersion,
  published: Nullable(AgentVersion),
});
export type Agent = Static<typeof Agent>;

const editable = {
  description: Type.Optional(
    Type.String({ maxLength: 2000, description: "What it does. An agent that has it as a tool reads this." }),
  ),
  draft: Type.Optional(Type.Partial(AgentVersion)),
};

export const NewAgent = Input({
  id: Type.Optional(
    Type.String({
      maxLength: 64,
      pattern: "^[A-Za-z0-9][A-Za-z0-9_-]*$",
      "x-expected": "letters, digits, - and _, starting with a letter or digit",
      description: "Made from the name if left out.",
    }),
  ),
  name: Name,
  ...editable,
});
export type NewAgent = Static<typeof NewAgent>;

export const AgentChange = Input({
  revision: { ...Revision, description: "The revision that the edit started from." },
  name: Type.Optional(Name),
  owner_id: Type.Optional({ ...Id, description: "Only an Owner may hand the agent over." }),
  ...editable,
});
export type AgentChange = Static<typeof AgentChange>;
