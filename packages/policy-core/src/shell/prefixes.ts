import { unpaste } from "../format/pasted-text.js";

export const wordsOfPrefix = (prefix: string): string[] => prefix.trim().split(/\s+/);

/** Why a text cannot be one of `command`'s prefixes. */
export function prefixFault(prefix: string): string | undefined {
  if (prefix.trim() === "") return "is blank";
  if (prefix.includes("*"))
    return 'has a "*". Give only the first words: any may follow them. For stars, use "command_like"';
  if (/[|&;<>()$`"'\\\n]/.test(prefix))
    return "is not plain words. Give the first words of one command, such as git status";
  return undefined;
}

export function prefixMeant(text: string): string[] {
  const clean = unpaste(text);
  return [wordsOfPrefix(clean).join(" ") === wordsOfPrefix(text).join(" ") ? text : clean];
}

export function prefixSlip(prefix: string): string | undefined {
  // A later word may well hold a comma, as in `ps -o pid,cmd`.
  if (/^\s*[^\s,]*,|,(?:\s|$)/.test(prefix)) return "is taken as one command. Give each an entry of its own";
  if (/^\s*\w+=/.test(prefix)) return "starts with a variable. Give only the command, such as npm test";
  if (/(?:^|\s)-?[\u2010-\u2015\u2212]|\w[\u2010-\u2015\u2212]\w/.test(prefix))
    return "has a dash that is not a hyphen. Type - or -- in its place";
  return /[“”„‘’]/.test(prefix) ? "has curly quotes. Give plain words, such as git status" : undefined;
}
