import { RELATIONS, type Relation } from "@rulebench/policy-core";
import type { RequestBody } from "../api/index.js";

export type Resource = RequestBody<"put", "/api/v1/grants">["resource"];

const LABELS = { view: "View", execute: "Execute", edit: "Edit", admin: "Admin" };
const AGENT_ROLES = { ...LABELS, edit: "Contributor (edit)", admin: "Owner (admin)" };

export function relationLabel(type: Resource["type"], relation: Relation): string {
  return (type === "agent" ? AGENT_ROLES : LABELS)[relation];
}

export function relationChoices(type: Resource["type"]): { value: Relation; label: string }[] {
  return RELATIONS.map((value) => ({ value, label: relationLabel(type, value) }));
}

/** What each relation adds to those before it. */
export const RELATION_MEANINGS: Record<Resource["type"], string> = {
  agent:
    "View reads it. Execute also runs it. A Contributor also edits it. An Owner also shares and deletes it.",
  pack: "View lists its tools. Execute also gives them to an agent, and calls them if the pack is served. Edit also changes them. Admin also shares the pack.",
  tool: "View lists it. Execute also gives it to an agent, and calls it if its pack is served. Edit also changes it. Admin also shares it. Grants on its pack count too.",
};
