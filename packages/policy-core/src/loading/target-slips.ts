import { quote } from "../format/json-values.js";
import { reveal, unpaste } from "../format/pasted-text.js";
import type { Target } from "../schemas/policy.js";
import { mendName, type Slip } from "./slip.js";

const PLAIN = /^[\w*./:@-]+$/;
const WITH_ARGUMENTS = /^([\w*.-]+)(?:\((.*)\)| \((.*\*.*)\))$/s;
/** What is special in a regular expression, a shell or SQL. After `_`, `.*` is not a dotted name's wildcard. */
const OTHER_SYNTAX = /[|^$[\]{}()?\\]|^[!%]|%$|[.\w]\+$|(?:^|_)\.\*|\.\+|^\/.*\/i?$|^[\w*.-]+,/;

/** Word processors change hyphens and stars too. A name in another script is left alone. */
function plainName(written: string): string {
  const name = unpaste(written);
  const plain = name
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/∗/g, "*");
  return PLAIN.test(plain) ? plain : name;
}

/** The names in `Edit|Write` or `read, write`. A pack may well be called "Acme, Inc". */
function listedNames(name: string, key: keyof Target): string[] | undefined {
  if (!/[|,;]/.test(name) || (key === "pack" && /, [A-Z]/.test(name))) return undefined;
  const names = name
    .split(/[|,;]/)
    .filter((part) => part.trim() !== "")
    .map(plainName);
  const isList = names.length > 0 && names.every((each) => PLAIN.test(each) && !OTHER_SYNTAX.test(each));
  return isList ? names : undefined;
}

function howToWriteArguments(tool: string, argument: string): string {
  const start = `A target is only a tool's name. Write ${quote(tool)}, and test its arguments in a condition`;
  if (tool !== "Bash") return `${start}, with an operator such as path_within or host_in.`;
  const prefix = quote(argument.replace(/[ :]*\*$/, ""));
  return `${start}: { path: command, op: command, value: [${prefix}], match: any }, or match: all to allow.`;
}

function whyNeverMatched(name: string, key: keyof Target): string | undefined {
  const [, tool, close, apart] = (key === "tool" && WITH_ARGUMENTS.exec(name)) || [];
  if (tool) return howToWriteArguments(tool, close ?? apart ?? "");
  // A name of several words is a title, such as "Search (beta)".
  if (!OTHER_SYNTAX.test(name) || (/\w \(?\w|, [A-Z]/.test(name) && !name.includes("|"))) return undefined;
  return `Only "*" is special in a target, and stands for any characters, as in "delete_*". Give each name an entry of its own.`;
}

function reviewName(written: string, key: keyof Target, at: string, slips: Slip[]): string[] {
  const name = plainName(written);
  const names = listedNames(name, key);
  if (names) {
    const message = `${reveal(written)} is taken as one name, so it matches nothing. Give each an entry of its own: ${names.map(quote).join(", ")}.`;
    slips.push({ at, message, isMended: true });
    return names;
  }
  const why = whyNeverMatched(name, key);
  if (why === undefined) return [mendName(written, at, slips, name)];
  slips.push({ at, message: `${reveal(written)} matches no ${key}. ${why}`, isMended: false });
  return [written];
}

/** The targets that were meant by one entry. */
export function reviewTarget(target: Target, at: string, slips: Slip[]): Target[] {
  let meant = [target];
  for (const key of ["pack", "tool"] as const) {
    const written = target[key];
    if (written === undefined || /^[\w*-]+$/.test(written)) continue;
    const names = reviewName(written, key, `${at}.${key}`, slips);
    meant = meant.flatMap((each) => names.map((name) => ({ ...each, [key]: name })));
  }
  return meant;
}
