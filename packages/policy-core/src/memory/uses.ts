import { tagCondition } from "../conditions/kinds.js";
import { memoriesIn, pathsReadBy } from "../expressions/reads.js";
import type { Condition } from "../schemas/policy.js";
import { LAST_MESSAGES } from "./recalled.js";

/** A memory that a condition reads: whole, or the part for the call under an optional `key`. */
export interface MemoryUse {
  readonly name: string;
  readonly isWhole: boolean;
  readonly key?: string;
  /** Where the condition names it, such as `memory` or `value[1]`. */
  readonly at: string;
}

export function memoryUsesOf(definition: Condition): MemoryUse[] {
  const condition = tagCondition(definition);
  const { op, value } = definition;
  const mentioned = (op === "mentioned_in" && Array.isArray(value) ? value : []).map((name, index) => ({
    name: String(name),
    isWhole: true,
    at: `value[${index}]`,
  }));
  switch (condition.kind) {
    case "files":
    case "param":
      return mentioned;
    case "memory":
      return [{ name: condition.name, isWhole: false, key: condition.key, at: "memory" }, ...mentioned];
    case "expr":
      return memoriesIn(pathsReadBy(condition.expr)).map((name) => ({ name, isWhole: true, at: "expr" }));
    case "classifier": {
      const seesMessages = "rule" in condition.classifier && condition.classifier.messages !== undefined;
      return seesMessages
        ? [{ name: LAST_MESSAGES, isWhole: true, at: "classifier" }, ...mentioned]
        : mentioned;
    }
  }
}
