import { forEachChild, parse, type Redirect, type SyntaxNode } from "unbash";
import { type Unknown, unreadable } from "../conditions/result.js";
import { LIMITS } from "../format/limits.js";
import { builtinEvaluatesText, evaluatesText, hasAmbiguousQuoting, type IsNumber } from "./indirect-code.js";
import type { SimpleCommand } from "./match-command.js";
import { numericNodes } from "./numbers.js";
import { readWord, writtenWord } from "./words.js";
import { innerOf } from "./wrappers.js";

/** What a shell line would do, as far as its text shows. */
export interface ShellLine {
  /** Every simple command, wherever it stands. `script` is set on one that runs a file of further commands. */
  commands: (SimpleCommand & { script?: Unknown })[];
  /** The line also sets a variable or writes to a file. */
  sideEffect?: Unknown;
  /** The line may run further commands, which cannot be seen. */
  hidden?: Unknown;
}

export type ShellReader = (text: string) => ShellLine;

const TOO_LONG = unreadable(`is longer than ${LIMITS.shellLineLength} characters`);
const TOO_DEEP = unreadable("nests its commands too deeply to read");
const TOO_MANY_DOCUMENTS = unreadable(`has "<<" more than ${LIMITS.shellHereDocuments} times`);
const NOT_SHELL = unreadable("is not a complete, valid shell line");
const HIDDEN_COMMAND = unreadable("runs a command that cannot be read from its text");
const EVALUATED_TEXT = unreadable("has the shell evaluate text, which may run a command");
const SCRIPT = unreadable("runs a script file, whose commands cannot be seen");
const SETS_VARIABLE = unreadable("sets a variable, which can change what a command does");
const REDIRECTS = unreadable("redirects to a file or a socket");

function reachesOut({ operator, target }: Redirect): boolean {
  const name = target && readWord(target);
  if (name === undefined) return true;
  if (operator === "<") return /^\/dev\/(?:tcp|udp)\//.test(name);
  if ((operator === ">&" || operator === "<&") && /^(?:\d+-?|-)$/.test(name)) return false;
  return !/^\/dev\/(?:null|stdout|stderr)$/.test(name);
}

function sideEffectOf(node: SyntaxNode): Unknown | undefined {
  switch (node.type) {
    case "Redirect":
      return reachesOut(node) ? REDIRECTS : undefined;
    case "Command":
      return node.prefix.some(({ type }) => type === "Assignment") ? SETS_VARIABLE : undefined;
    case "Default":
      return node.operator.endsWith("=") ? SETS_VARIABLE : undefined;
    case "FileDescriptorVariable":
    case "Coproc":
      return SETS_VARIABLE;
    case "For":
    case "Select":
      // The variables that steer programs are upper case, apart from the proxies and zsh's path.
      return /[A-Z]|path$|_proxy$/.test(node.name.text) ? SETS_VARIABLE : undefined;
    default:
      return undefined;
  }
}

function readCommand(command: SimpleCommand, line: ShellLine, depth: number): void {
  const { words } = command;
  if (depth > LIMITS.shellNesting) {
    line.hidden ??= TOO_DEEP;
    return;
  }
  const inners = innerOf(words);
  line.commands.push({ ...command, script: inners.includes("script") ? SCRIPT : undefined });
  if (builtinEvaluatesText(words)) line.hidden ??= EVALUATED_TEXT;
  for (const inner of inners) {
    if (inner === "hidden") line.hidden ??= HIDDEN_COMMAND;
    else if (inner === "script") continue;
    else if ("line" in inner) readText(inner.line, line, depth + 1);
    else {
      if (inner.setsVariables) line.sideEffect ??= SETS_VARIABLE;
      readCommand({ words: inner.words }, line, depth + 1);
    }
  }
}

function hiddenBy(node: SyntaxNode, isNumber: IsNumber): Unknown | undefined {
  if (node.type === "Script" && node.errors?.length) return NOT_SHELL;
  if ((node.type === "CommandExpansion" || node.type === "ProcessSubstitution") && !node.script)
    return TOO_DEEP;
  if (hasAmbiguousQuoting(node)) return HIDDEN_COMMAND;
  return evaluatesText(node, isNumber) ? EVALUATED_TEXT : undefined;
}

const NESTING = new Set(["Script", "ArithmeticExpansion", "ParameterExpansion"]);

function readNode(
  node: SyntaxNode,
  { line, isNumber }: { line: ShellLine; isNumber: IsNumber },
  depth: number,
): void {
  // The parser reads a substitution's text again at each level, so depth multiplies the work.
  if (depth > LIMITS.shellNesting) {
    line.hidden ??= TOO_DEEP;
    return;
  }
  line.hidden ??= hiddenBy(node, isNumber);
  line.sideEffect ??= sideEffectOf(node);
  if (node.type === "Command" && node.name) {
    const words = [node.name, ...node.args];
    readCommand({ words: words.map(readWord), written: words.map(writtenWord) }, line, depth);
  }
  forEachChild(node, (child) =>
    readNode(child, { line, isNumber }, NESTING.has(child.type) ? depth + 1 : depth),
  );
}

/** The most parentheses that are open at once, quoted or not. */
function deepestParenthesis(text: string): number {
  let open = 0;
  let deepest = 0;
  for (const character of text) {
    if (character === "(") deepest = Math.max(deepest, ++open);
    else if (character === ")" && open > 0) open--;
  }
  return deepest;
}

/** The parser takes seconds over thousands of open parentheses or here-documents, so it is not given them. */
function faultOf(text: string): Unknown | undefined {
  if (text.length > LIMITS.shellLineLength) return TOO_LONG;
  if (text.includes("\0")) return NOT_SHELL;
  if (text.split("<<").length - 1 > LIMITS.shellHereDocuments) return TOO_MANY_DOCUMENTS;
  return deepestParenthesis(text) > LIMITS.shellParentheses ? TOO_DEEP : undefined;
}

export const parseLine = (text: string): SyntaxNode | undefined => (faultOf(text) ? undefined : parse(text));

function readText(text: string, line: ShellLine, depth: number): void {
  const script = parseLine(text);
  if (!script) {
    line.hidden ??= faultOf(text);
    return;
  }
  // Few lines do arithmetic.
  let numbers: ReadonlySet<SyntaxNode> | undefined;
  const isNumber: IsNumber = (node) => {
    numbers ??= numericNodes(script);
    return numbers.has(node);
  };
  readNode(script, { line, isNumber }, depth);
}

function readLine(text: string): ShellLine {
  const line: ShellLine = { commands: [] };
  try {
    readText(text, line, 0);
  } catch {
    // The stack ran out. A line that cannot be read is unknown, like any other.
    line.hidden = TOO_DEEP;
  }
  return line;
}

/** Remembers the last line, since a policy's rules usually all ask about the same one. */
export function createShellReader(): ShellReader {
  let last: { text: string; line: ShellLine } | undefined;
  return (text) => {
    if (last?.text !== text) last = { text, line: readLine(text) };
    return last.line;
  };
}
