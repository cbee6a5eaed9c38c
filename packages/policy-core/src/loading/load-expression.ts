import { expressionFault } from "../expressions/faults.js";
import { pathsReadBy } from "../expressions/reads.js";
import { type Reader, readText, refuse } from "./reader.js";

const EXCERPT_LENGTH = 24;

export const readExpression: Reader<string> = (value, path, problems) => {
  const text = readText(value ?? "", path, problems);
  if (text === undefined) return undefined;
  if (text.trim() === "") return refuse(problems, path, "This is blank.");
  const fault = expressionFault(text);
  if (!fault) return text;
  const excerpt = text.slice(fault.start, fault.start + EXCERPT_LENGTH).replace(/\s+/g, " ");
  const place = excerpt.trim() ? `At character ${fault.start + 1} (${excerpt.trim()})` : "At its end";
  return refuse(problems, path, `${place}: ${fault.message}`);
};

/** For the conditions of a memory or of a mock. */
export const readExpressionOnParams: Reader<string> = (value, path, problems) => {
  const text = readExpression(value, path, problems);
  const other = text === undefined ? undefined : pathsReadBy(text).find(([name]) => name !== "params");
  return other
    ? refuse(problems, path, `Only a tool rule can read ${other[0]}. Here there are only params.`)
    : text;
};
