/** From least to most. Each includes those before it. */
export const RELATIONS = ["view", "execute", "edit", "admin"] as const;
export type Relation = (typeof RELATIONS)[number];

export function includesRelation(held: Relation | null, needed: Relation): boolean {
  return held !== null && RELATIONS.includes(needed) && RELATIONS.indexOf(held) >= RELATIONS.indexOf(needed);
}
