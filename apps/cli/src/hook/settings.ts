// A host's settings file, read as that host reads it.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { dig, isObject, type JsonObject } from "@rulebench/policy-core";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { InputError } from "../exit.js";
import { readText } from "../input/files.js";
import { HOSTS, type HostName } from "./hosts/index.js";

export function parseSettings(file: string, text: string, hostName: HostName): JsonObject {
  const { title, takesComments } = HOSTS[hostName];
  const errors: ParseError[] = [];
  const settings: unknown =
    parse(text, errors, { allowEmptyContent: true, disallowComments: !takesComments }) ?? {};
  const [error] = errors;
  if (error) {
    const lines = text.slice(0, error.offset).split("\n");
    const place = `${file}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
    const what = printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    throw new InputError(`${place}: This is not JSON that ${title} can read: ${what}.`);
  }
  if (!isObject(settings)) throw new InputError(`${file} must hold a JSON object.`);
  return settings;
}

/** Where one of our hooks stands: at `hooks[event][group].hooks[index]`. */
export interface HookPlace {
  readonly event: string;
  readonly group: number;
  readonly index: number;
}

const listAt = (value: unknown, key: string): unknown[] => [dig(value, key)].filter(Array.isArray).flat();

export function hooksIn(settings: JsonObject, hostName: HostName): HookPlace[] {
  const ours = new RegExp(String.raw`(rulebench(@\S+|\.cmd)?|main\.js)["']? hook (.* )?${hostName}( |;|$)`);
  const events = isObject(settings.hooks) ? Object.keys(settings.hooks) : [];
  return events.flatMap((event) =>
    listAt(settings.hooks, event).flatMap((each, group) =>
      listAt(each, "hooks").flatMap((hook, index) =>
        ours.test(String(dig(hook, "command"))) ? { event, group, index } : [],
      ),
    ),
  );
}

/** The events for which the project's or the user's settings run the hook. */
export async function installedEvents(hostName: HostName, project = process.cwd()): Promise<Set<string>> {
  const files = [project, homedir()]
    .flatMap((folder) => HOSTS[hostName].settingsFiles.map((file) => join(folder, file)))
    .filter(existsSync);
  const places = await Promise.all(
    files.map(async (file) => hooksIn(parseSettings(file, await readText(file), hostName), hostName)),
  );
  return new Set(places.flat().map(({ event }) => event));
}
