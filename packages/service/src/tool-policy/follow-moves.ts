import { type Check, type ToolReference, toolsReferredTo } from "@rulebench/scenarios";
import type { AgentTool, Change, ToolPolicy } from "@rulebench/tool-policy";
import { json } from "../database/index.js";
import type { Service } from "../runtime/index.js";

/** A tool as mocks and checks refer to it. */
export const named = ({ id, name, source }: Pick<AgentTool, "id" | "name" | "source">) => ({
  id,
  name,
  pack: source?.name,
});

type Follow = <Reference extends ToolReference>(reference: Reference) => Reference;

function followerOf(policy: ToolPolicy, changes: readonly Change[]): Follow {
  const current = policy.tools.map(named);
  const moves = changes.flatMap(({ tool_id, moved_from = "" }) => {
    const [from, to] = [policy.leftovers.get(moved_from), policy.rows.get(tool_id)];
    return from && to ? { ...named({ ...from.reviewed, id: moved_from }), to: named(to.tool) } : [];
  });
  return (reference) => {
    const [move] = toolsReferredTo(reference, moves);
    if (!move) return reference;
    // One that finds a tool of the agent by name has not come loose.
    if (move.id !== reference.tool_id && toolsReferredTo(reference, current).length > 0) return reference;
    return { ...reference, tool: move.to.name, pack: move.to.pack, tool_id: move.to.id };
  };
}

const followCheck = (check: Check, follow: Follow): Check => ({
  ...check,
  called: check.called && follow(check.called),
  not_called: check.not_called && follow(check.not_called),
  in_order: check.in_order?.map(follow),
});

/** Points the agent's mocks and checks at the tools that their settings moved to. Call it with the agent locked. */
export async function followMoves(
  { db }: Service,
  scope: { workspace_id: string; agent_id: string },
  policy: ToolPolicy,
  changes: readonly Change[],
): Promise<void> {
  if (!changes.some(({ moved_from }) => moved_from !== undefined)) return;
  const follow = followerOf(policy, changes);
  const updated_at = new Date().toJSON();

  const sets = db.selectFrom("mock_sets").select(["id", "mocks", "revision"]);
  for (const { id, mocks: before, revision } of await sets.where((eb) => eb.and(scope)).execute()) {
    const mocks = json(before.map(follow));
    if (mocks === json(before)) continue;
    const values = { mocks, revision: revision + 1, updated_at };
    await db.updateTable("mock_sets").set(values).where("id", "=", id).execute();
  }

  const scenarios = db.selectFrom("scenarios").select(["id", "definition", "revision"]);
  for (const { id, definition: before, revision } of await scenarios.where((eb) => eb.and(scope)).execute()) {
    const steps = before.steps.map((step) => ({
      ...step,
      checks: step.checks.map((check) => followCheck(check, follow)),
    }));
    const definition = json({ ...before, steps });
    if (definition === json(before)) continue;
    const values = { definition, revision: revision + 1, updated_at };
    await db.updateTable("scenarios").set(values).where("id", "=", id).execute();
  }
}
