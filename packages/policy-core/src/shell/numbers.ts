// Bash evaluates the text of a variable that arithmetic names. That is harmless where the line itself made it a number.
import { forEachChild, type SyntaxNode, type Word, type WordPart } from "unbash";
import { LIMITS } from "../format/limits.js";
import { readWord } from "./words.js";

const NUMBER = /^-?(?:\d+|0x[\da-f]+|\d+#\w+)$/i;
const VARIABLE = /^(?:\$?([\w#?$]+)|\$\{(\w+)\})$/;
const LENGTH = /^\$\{#\w+(?:\[[@*]\])?\}$/;
const COUNTER = /^(?:date(?: -u)? \+%s(?:%\d?N)?|nproc|wc -[lcwm]|seq(?: -?\d+){1,3})$/;

const ALWAYS_NUMBERS = ["RANDOM", "SECONDS", "#", "?", "$"];
/** The shell sets these by itself. */
const SPECIAL = /^(?:_|\d+|REPLY|MAPFILE|OPTARG|(?:OLD)?PWD|DIRSTACK|FUNCNAME|COPROC|BASH\w*)$/;
const SETS_NAMED = /^(?:read|mapfile|readarray|getopts|export|readonly|declare|typeset|local)$/;
const SETS_ANY = /^(?:eval|source|\.|trap)$/;
const WRAPS_BUILTIN = /^(?:command|builtin|time|-.*)$/;

/** What is set inside these may not be set afterwards. */
const SCOPES = /^(?:CompoundList|CaseItem|For|Coproc|Script|Redirected|ArithmeticTernary)$/;

function printsNumber(script: Extract<WordPart, { type: "CommandExpansion" }>["script"]): boolean {
  const [statement, ...others] = script?.commands ?? [];
  const last =
    statement?.command.type === "Pipeline" ? statement.command.commands.at(-1) : statement?.command;
  if (others.length > 0 || last?.type !== "Command" || !last.name) return false;
  const words = [last.name, ...last.args].map((word) => readWord(word) ?? "?");
  const isPlain = last.prefix.length === 0 && last.redirects.every(({ operator }) => operator === "<");
  return isPlain && COUNTER.test(words.join(" "));
}

function isNumeric(node: Word | WordPart, numbers: ReadonlySet<string>): boolean {
  if (node.type === "ArithmeticExpansion") return true;
  if (node.type === "CommandExpansion") return printsNumber(node.script);
  if (node.type === "BraceExpansion") return /^\{\d+\.\.\d+\}$/.test(node.text);
  if (node.type === "SimpleExpansion" || node.type === "ParameterExpansion")
    return namesNumber(node.text, numbers);
  if ((node.type === "Word" || node.type === "DoubleQuoted") && node.parts?.length === 1)
    return isNumeric(node.parts[0] as WordPart, numbers);
  return NUMBER.test(node.text);
}

function namesNumber(text: string, numbers: ReadonlySet<string>): boolean {
  const [, plain, braced] = VARIABLE.exec(text) ?? [];
  return NUMBER.test(text) || LENGTH.test(text) || numbers.has(plain ?? braced ?? "");
}

/** The words and substitutions of a script that can only be numbers. */
export function numericNodes(script: SyntaxNode): ReadonlySet<SyntaxNode> {
  let numeric = new Set<SyntaxNode>();
  /** Names that may hold text at some point, which in a loop is at any point. */
  const texts = new Set<string>();
  let setsAnything = false;

  function noteSetters(words: readonly (Word | { type: "Assignment" })[]): void {
    const read = words.flatMap((word) => (word.type === "Word" ? [readWord(word)] : []));
    const program = read.find((word) => !WRAPS_BUILTIN.test(word ?? "")) ?? "";
    setsAnything ||= SETS_ANY.test(program) || (SETS_NAMED.test(program) && read.includes(undefined));
    if (SETS_NAMED.test(program)) for (const word of read) texts.add(word?.replace(/^-\w|\W.*/gs, "") ?? "");
  }

  function visit(node: SyntaxNode, outer: Set<string>, depth: number): void {
    if (depth > LIMITS.shellNesting) return;
    const isScope = SCOPES.test(node.type) || (node.type === "Statement" && node.background);
    const numbers = isScope ? new Set(outer) : outer;
    const set = (name: string): void => void (texts.has(name) || SPECIAL.test(name) || numbers.add(name));
    const inner = (child: SyntaxNode, known = numbers): void =>
      visit(child, known, child.type === "Script" || child.type.endsWith("Expansion") ? depth + 1 : depth);

    if (node.type === "Function") setsAnything = true;
    if (node.type === "Command" && node.name) noteSetters([node.name, ...node.args]);
    if (node.type === "ParameterExpansion" && node.operation?.operator.endsWith("="))
      texts.add(node.parameter);
    if (node.type === "Select") texts.add(node.name.text);
    if (node.type === "For") {
      if (node.wordlist?.every((word) => isNumeric(word, numbers))) set(node.name.text);
      else texts.add(node.name.text);
    }
    if (node.type === "Assignment" && !(node.value.type === "Word" && isNumeric(node.value, numbers)))
      texts.add(node.name);
    if (node.type === "Word" && (isNumeric(node, numbers) || numbers.has(node.text))) numeric.add(node);
    if (node.type === "ArithmeticWord" && namesNumber(node.value, numbers)) numeric.add(node);
    if (node.type === "ArithmeticCommandExpansion" && printsNumber(node.script)) numeric.add(node);

    if (node.type === "AndOr" || (node.type === "Pipeline" && node.commands.length > 1)) {
      const isChain = node.operators.every((operator) => operator === "&&");
      let known = node.type === "AndOr" ? numbers : new Set(numbers);
      for (const [index, command] of node.commands.entries()) {
        if (index === 1 || (index > 1 && !isChain)) known = new Set(numbers);
        inner(command, known);
      }
    } else if (node.type === "ArithmeticFor") {
      const start = node.initialize?.type === "ArithmeticBinary" ? node.initialize : undefined;
      const counter =
        start?.operator === "=" && start.left.type === "ArithmeticWord" ? start.left : undefined;
      if (node.initialize) inner(node.initialize);
      if (counter && /^\w+$/.test(counter.value)) {
        numeric.add(counter);
        set(counter.value);
      }
      forEachChild(node, (child) => void (child !== node.initialize && inner(child)));
    } else forEachChild(node, (child) => inner(child));

    if (node.type === "Command" && !node.name)
      for (const each of node.prefix)
        if (each.type === "Assignment" && !each.append && !each.index) set(each.name);
  }

  // Each pass may find that a name which another was copied from holds text.
  for (let pass = 0; pass < LIMITS.shellNesting; pass++) {
    const before = texts.size;
    numeric = new Set();
    visit(script, new Set(ALWAYS_NUMBERS.filter((name) => !texts.has(name))), 0);
    if (setsAnything || texts.has("PATH") || texts.has("IFS")) break;
    if (texts.size === before) return numeric;
  }
  return new Set();
}
