// Claude Code takes no answer to a failed call, but does take one to the batch of calls that it was in.

import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { JsonObject } from "@rulebench/policy-core";
import { stateFolder } from "../deciding/disk-memory.js";

const fileOf = ({ session_id, agent_id }: JsonObject): string =>
  join(stateFolder(), "stops", hash("sha256", JSON.stringify([session_id, agent_id]), "hex"));

/** The answer that ends the turn before the model is called again. */
export const stopTurn = (stopReason: string): JsonObject => ({ continue: false, stopReason });

export function stopAfterBatch(input: JsonObject, reason: string): JsonObject {
  mkdirSync(dirname(fileOf(input)), { recursive: true, mode: 0o700 });
  writeFileSync(fileOf(input), reason);
  return stopTurn(reason);
}

export function afterBatch({ input }: { input: JsonObject }): JsonObject | undefined {
  if (!existsSync(fileOf(input))) return undefined;
  const reason = readFileSync(fileOf(input), "utf8");
  rmSync(fileOf(input));
  return stopTurn(reason);
}
