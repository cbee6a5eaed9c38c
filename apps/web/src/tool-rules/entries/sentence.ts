import type { FINDABLE, MemoryDefinition, RedactEntry } from "@rulebench/policy-core";
import {
  conditionText,
  type Names,
  plainText,
  sourcesPhrase,
  subjectsPhrase,
  targetsPhrase,
} from "../wording/sentence.js";
import type { Entry } from "./entries.js";

export const FIND_LABELS: Record<(typeof FINDABLE)[number], string> = {
  secrets: "Secrets",
  card_numbers: "Card numbers",
  emails: "E-mail addresses",
  ibans: "IBANs",
};

function memorySentence(
  { targets, conditions = [], sum, last, collect, by, per = "session", within }: MemoryDefinition,
  names: Names,
): string {
  const what = sum
    ? `Adds up ${sum} of`
    : last
      ? `Keeps the newest ${last} of`
      : collect
        ? `Collects ${collect.join(", ")} of`
        : "Counts";
  const when =
    conditions.length > 0
      ? ` when ${conditions.map((each) => conditionText(each, names)).join(" and ")}`
      : "";
  const whose = per === "workspace" ? "for the whole workspace" : `for each ${per}`;
  return `${what} calls to ${plainText(targetsPhrase(targets))}${when}${by ? `, by ${by}` : ""}, ${whose}${within ? `, over the last ${within}` : ""}.`;
}

function redactSentence(
  { targets, subjects, sources, find = [], paths = [], patterns = [] }: RedactEntry,
  names: Names,
): string {
  const what = [
    ...find.map((kind) => FIND_LABELS[kind]),
    ...paths,
    ...patterns.map((pattern) => `text that matches ${pattern}`),
  ];
  const who = subjects ? `, for ${plainText(subjectsPhrase(subjects, names))}` : "";
  const from = sources ? `, from ${plainText(sourcesPhrase(sources))}` : "";
  return `Hides in results of ${plainText(targetsPhrase(targets))}${who}${from}: ${what.join(", ")}.`;
}

export const entrySentence = (entry: Entry, names: Names): string =>
  entry.section === "memory" ? memorySentence(entry.value, names) : redactSentence(entry.value, names);
