import { recordChange } from "../changes/record-change.js";
import type { Caller } from "../requests/index.js";
import { changeWorkspace, type Service } from "../runtime/index.js";
import { toolChangesBetween } from "./holding-back.js";
import type { PackRow } from "./read-catalog.js";
import { findPack, writePack } from "./store.js";

/** What the record of changes shows of a pack. */
export const setupOf = ({ name, description, connection, served }: Omit<PackRow, "tools">): object => ({
  name,
  description,
  connection,
  served,
});

/** Writes the columns that `change` gives for the pack as it is once locked, and records who did so. */
export function changePack(
  outer: Service,
  caller: Caller,
  id: string,
  change: (pack: PackRow, service: Service) => Promise<Parameters<typeof writePack>[2]>,
): Promise<void> {
  return changeWorkspace(outer, caller.workspace_id, async (service) => {
    const before = await findPack(service, caller.workspace_id, id);
    await writePack(service, before, await change(before, service));
    const after = await findPack(service, caller.workspace_id, id);
    await recordChange(service, caller, {
      kind: "pack",
      target: after,
      before: setupOf(before),
      after: { ...setupOf(after), ...toolChangesBetween(before.tools, after.tools) },
    });
  });
}
