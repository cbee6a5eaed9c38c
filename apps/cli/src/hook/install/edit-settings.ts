import { isDeepStrictEqual } from "node:util";
import { dig, isObject, type JsonObject } from "@rulebench/policy-core";
import { applyEdits, type JSONPath, modify } from "jsonc-parser";
import { InputError } from "../../exit.js";
import type { HostName } from "../hosts/index.js";
import { hooksIn, parseSettings } from "../settings.js";

/** The text of a settings file in which our only hooks are these groups, by event. All else stays, comments too. */
export function withHooks(
  { file, text: original }: { file: string; text: string },
  hostName: HostName,
  wanted: ReadonlyMap<string, JsonObject>,
): string {
  let text = original.trim() === "" ? "{}\n" : original;
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length };
  const read = (...path: JSONPath): unknown =>
    path.reduce(
      (value: unknown, key) => (value as JsonObject | undefined)?.[key],
      parseSettings(file, text, hostName),
    );
  const set = (path: JSONPath, value: unknown): void => {
    text = applyEdits(text, modify(text, path, value, { formattingOptions }));
  };
  const removeIfEmpty = (inner: JSONPath, outer = inner): void => {
    if (Object.keys(read(...inner) as object).length === 0) set(outer, undefined);
  };

  const settings = parseSettings(file, text, hostName);
  if (settings.hooks !== undefined && !isObject(settings.hooks))
    throw new InputError(`In ${file}, hooks must be an object.`);

  if (
    wanted.size > 0 &&
    (settings.disableAllHooks === true || dig(settings, "hooksConfig", "enabled") === false)
  )
    throw new InputError(
      `${file} turns all hooks off, with disableAllHooks or hooksConfig.enabled. Change that first.`,
    );

  const toAdd = new Map(wanted);
  for (const { event, group, index } of hooksIn(settings, hostName).reverse()) {
    const path = ["hooks", event, group];
    if (isDeepStrictEqual(read(...path), toAdd.get(event))) {
      toAdd.delete(event);
      continue;
    }
    set([...path, "hooks", index], undefined);
    removeIfEmpty([...path, "hooks"], path);
    if (!wanted.has(event)) removeIfEmpty(["hooks", event]);
    if (wanted.size === 0) removeIfEmpty(["hooks"]);
  }
  for (const [event, group] of toAdd) {
    if (!Array.isArray(dig(settings, "hooks", event) ?? []))
      throw new InputError(`In ${file}, hooks.${event} must be a list.`);
    set(["hooks", event, -1], group);
  }
  // A key that the file has twice is edited in one place and read in the other.
  if (hooksIn(parseSettings(file, text, hostName), hostName).length !== wanted.size)
    throw new InputError(`Cannot change the hooks in ${file}. Does it have a key twice?`);
  return text;
}
