import { compileGlob } from "../../format/glob.js";
import type { CatalogTool, Target, ToolRule } from "../../index.js";

export interface LintTool extends CatalogTool {
  /** The JSON Schema of its params. Without one, paths and operands are not checked. */
  input_schema?: unknown;
}

export interface Catalog {
  readonly tools: readonly LintTool[];
  matching(target: Target): readonly LintTool[];
  /** The tools that a rule is for, or undefined if the catalog lacks some of them. */
  targetedBy(rule: ToolRule): readonly LintTool[] | undefined;
}

export function createCatalog(tools: readonly LintTool[]): Catalog {
  const byName = new Map<string, LintTool[]>();
  for (const tool of tools) byName.set(tool.name, [...(byName.get(tool.name) ?? []), tool]);
  const remembered = new Map<string, readonly LintTool[]>();

  function matching({ tool = "*", pack }: Target): readonly LintTool[] {
    const key = JSON.stringify([tool, pack]);
    let found = remembered.get(key);
    if (!found) {
      const [isTool, isPack] = [compileGlob(tool), compileGlob(pack ?? "*")];
      // A tool listed without a pack can be called in any.
      found = (tool.includes("*") ? tools : (byName.get(tool) ?? [])).filter(
        (each) => isTool(each.name) && (!each.pack || isPack(each.pack)),
      );
      remembered.set(key, found);
    }
    return found;
  }

  return {
    tools,
    matching,
    targetedBy({ targets = [{}] }) {
      const lists = targets.map(matching);
      return lists.some((list) => list.length === 0) ? undefined : lists.flat();
    },
  };
}
