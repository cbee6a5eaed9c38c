import { Type } from "@sinclair/typebox";
import { ServiceError } from "./errors.js";
import { Revision } from "./schemas.js";

export const BaseRevision = Type.Optional({
  ...Revision,
  description: "The revision that the edit started from. If it is not the latest, the answer is 409.",
});

/** The revision that an edit makes, unless it started from an earlier one. An edit that names no base is taken. */
export function nextRevision(current: { name: string; revision: number }, base: number | undefined): number {
  if (base === undefined || base === current.revision) return current.revision + 1;
  throw new ServiceError(
    "stale_revision",
    `${current.name} has changed since this edit started (revision ${base}, now ${current.revision}). Nothing was saved.`,
  );
}
