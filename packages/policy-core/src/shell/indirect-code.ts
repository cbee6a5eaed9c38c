import type { SyntaxNode, Word } from "unbash";
import { readWord, type ShellWord } from "./words.js";

// Bash runs the substitutions in an array index whenever it reads text as a number or as a variable's name:
// after x='a[$(date)]', both $((x)) and ${!x} run date. So each such place must hold a plain number or name.

/** Whether the line itself makes a variable or a substitution a number. */
export type IsNumber = (node: SyntaxNode) => boolean;

/** Whether this piece of syntax can run code that is held in a variable or in quotes. */
export function evaluatesText(node: SyntaxNode, isMadeNumber: IsNumber): boolean {
  const isNumber = (word: Word | undefined): boolean =>
    word === undefined || /^-?\d*$/.test(readWord(word)?.trim() ?? "?") || isMadeNumber(word);
  const isIndex = (word: Word | undefined): boolean =>
    word?.text === "@" || word?.text === "*" || isNumber(word);
  switch (node.type) {
    case "ArithmeticWord":
      return !/^\d+$/.test(node.value) && !isMadeNumber(node);
    case "ArithmeticCommandExpansion":
      return !isMadeNumber(node);
    case "ArithmeticExpansion":
    case "ArithmeticCommand":
      return node.expression === undefined;
    case "Assignment":
      if (node.name === "PS4" || node.name === "BASH_ENV") return true;
      return (
        !isIndex(node.index) ||
        (node.value.type === "ArrayValue" && node.value.elements.some(({ text }) => text.startsWith("[")))
      );
    case "ParameterExpansion":
      return node.prefix === "!" || !isIndex(node.index);
    case "Slice":
      return !isNumber(node.offset) || !isNumber(node.length);
    case "Transform":
    case "Unknown":
      return true;
    case "TestUnary":
      return node.operator === "-v" && !/^\w+$/.test(readWord(node.operand) ?? "");
    case "TestBinary":
      return /^-(?:eq|ne|lt|le|gt|ge)$/.test(node.operator) && !(isNumber(node.left) && isNumber(node.right));
    default:
      return false;
  }
}

/** Syntax in which the parser and bash can disagree about what is quoted, as running random lines through both shows. */
export function hasAmbiguousQuoting(node: SyntaxNode): boolean {
  if (node.type === "ParameterExpansion") return node.text.includes("'") && /\$['([]|`/.test(node.text);
  return node.type === "CommandExpansion" && node.text.startsWith("`") && node.text.includes("\\\n");
}

const mayHoldIndex = (word: ShellWord): boolean => word === undefined || word.includes("[");

/** The same for builtins that take the names of variables, or code to call. */
export function builtinEvaluatesText([program, ...args]: readonly ShellWord[]): boolean {
  const hasOption = (letters: RegExp): boolean =>
    args.some((word) => word?.startsWith("-") && letters.test(word));
  switch (program) {
    case "let":
      return true;
    case "declare":
    case "typeset":
    case "local":
      return args.some(mayHoldIndex) || hasOption(/[inaA]/);
    case "export":
    case "readonly":
      return hasOption(/[aA]/);
    case "read":
    case "unset":
      return args.some(mayHoldIndex);
    case "mapfile":
    case "readarray":
      return args.some(mayHoldIndex) || hasOption(/C/);
    case "hash":
    case "wait":
      return hasOption(/p/);
    case "printf":
      return args.length > 0 && (args[0] === undefined || args[0].startsWith("-v"));
    case "test":
    case "[":
      return args.some((word, index) => word === "-v" && mayHoldIndex(args[index + 1]));
    default:
      return false;
  }
}
