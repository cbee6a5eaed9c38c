import { appendFileSync, mkdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Admission, decisionText } from "@rulebench/policy-core";
import { mask } from "@rulebench/policy-core/secrets";
import { stateFolder } from "../deciding/disk-memory.js";
import { MEBIBYTE } from "../input/files.js";
import { printError } from "../terminal/output.js";

const MAX_BYTES = 16 * MEBIBYTE;

/** With no Tool History, a call that shadow mode let through goes to a file, with its secrets masked. */
export function logShadowed({ call, decision }: Pick<Admission<unknown>, "call" | "decision">): void {
  const file = join(stateFolder(), "shadow.jsonl");
  const { tool, pack, params, cwd, session } = call;
  const { effect, rule_id, reason } = decision;
  const line = { time: new Date().toISOString(), tool, pack, params, cwd, session, effect, rule_id, reason };
  mkdirSync(stateFolder(), { recursive: true, mode: 0o700 });
  if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MAX_BYTES) renameSync(file, `${file}.old`);
  appendFileSync(file, `${JSON.stringify(mask(line).value)}\n`, { mode: 0o600 });
  printError(`In shadow mode this call runs, and is noted in ${file}. Otherwise: ${decisionText(decision)}`);
}
