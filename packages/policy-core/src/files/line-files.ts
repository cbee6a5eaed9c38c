// Follows a shell line's folders and variables, to find the files that it touches. Where the line branches, each
// way that it can go is followed.
import { type Assignment, type Command, forEachChild, type Redirect, type SyntaxNode } from "unbash";
import { unreadable } from "../conditions/result.js";
import { LIMITS } from "../format/limits.js";
import { parseLine } from "../shell/read-line.js";
import { type Line, readCommand } from "./command-files.js";
import { expandWord, FIRST_VARIABLES, type Variables } from "./expand-word.js";
import { searchOfFind } from "./program-files.js";
import { type CallFiles, joinPath, type Touch, UNKNOWN } from "./touch.js";

const HIDDEN = unreadable("cannot all be seen, since the line runs a command that its text does not show");
const UNREADABLE = unreadable("cannot be seen, since the line is not valid shell or is past the limits");

const NOT_A_FILE = /^(?:-?$|\/dev\/(?:null|zero|u?random|tty|std(?:in|out|err)|fd\/\d+)$)/;
const SUBSHELLS = /^(?:Subshell|CommandExpansion|ProcessSubstitution|ArithmeticCommandExpansion|Coproc)$/;
const MAY_NOT_RUN = /^(?:If|Elif|CaseItem|While|ArithmeticFor|Select|Function)$/;
const MOST_BRANCHES = 32;

type Branches = readonly Variables[];

function merged(branches: Branches): Branches {
  const distinct = [...new Map(branches.map((each) => [JSON.stringify([...each]), each])).values()];
  if (distinct.length <= MOST_BRANCHES) return distinct;
  return [...distinct.slice(0, MOST_BRANCHES - 1), new Map([...FIRST_VARIABLES, ["PWD", UNKNOWN]])];
}

function assign(variables: Variables, { name, value, append, index }: Assignment): Variables {
  const isPlain = value.type === "Word" && !append && !index && name !== "PWD";
  return new Map(variables).set(
    name,
    isPlain ? expandWord(value, variables, { splits: false }).join(" ") : UNKNOWN,
  );
}

function redirected({ operator, target }: Redirect, variables: Variables): Touch[] {
  const paths = target ? expandWord(target, variables) : [];
  const files = operator.endsWith("&") ? paths.filter((path) => !/^\d*-?$/.test(path)) : paths;
  return files.flatMap((path) => [
    ...(operator.includes("<") ? [{ access: "read", path } as const] : []),
    ...(operator.includes(">") ? [{ access: "write", path } as const] : []),
  ]);
}

const wordsOf = ({ name, args }: Command, variables: Variables): string[] =>
  (name ? [name, ...args] : []).flatMap((word) => (word.type === "Word" ? expandWord(word, variables) : []));

export function lineFiles(text: string): CallFiles {
  const touches = new Map<string, Touch>();
  const found: { -readonly [Key in keyof CallFiles]?: CallFiles[Key] } = {};
  let [steps, depth] = [0, 0];

  function spend(count: number): void {
    steps += count;
    if (steps > LIMITS.shellSteps || depth > LIMITS.shellNesting) throw new RangeError("Too much to follow.");
  }

  const line: Line = {
    spend,
    touch(some, variables) {
      spend(some.length + variables.size);
      for (const touch of some.filter(({ path }) => !NOT_A_FILE.test(path))) {
        const path = joinPath(variables.get("PWD") ?? UNKNOWN, touch.path);
        spend(path.length / 100);
        touches.set(`${touch.access} ${touch.isDeep === true} ${path}`, { ...touch, path });
      }
    },
    doesMore: () => void Object.assign(found, { doesMore: true }),
    hide: () => void Object.assign(found, { hidden: found.hidden ?? HIDDEN }),
    read(inner, variables) {
      const script = parseLine(inner);
      if (script) visit(script, [variables]);
      else found.hidden = UNREADABLE;
    },
  };

  function run(command: Command, variables: Variables, before: SyntaxNode | undefined): Variables {
    const assignments = [...(command.name ? command.args : command.prefix)].filter(
      (each) => each.type === "Assignment",
    );
    spend((1 + assignments.length) * variables.size + command.args.length);
    if (!command.name || assignments.length > 0) return assignments.reduce(assign, variables);
    const input = command.redirects.map((each) => (each.type === "HereDoc" ? each.body.text : "")).join("\n");
    const [source, ...args] = before?.type === "Command" ? wordsOf(before, variables) : [];
    const piped = source === "find" ? searchOfFind(args).found : undefined;
    return readCommand({ words: wordsOf(command, variables), variables, input, piped }, line);
  }

  function visitChildren(node: SyntaxNode, branches: Branches): Branches {
    let after = branches;
    forEachChild(node, (child) => {
      const next = visit(child, after);
      // Of the lists in an `if`, any may be left out.
      after = node.type === "If" && next !== after ? merged([...after, ...next]) : next;
    });
    return after;
  }

  function visit(node: SyntaxNode, branches: Branches, pipedFrom?: SyntaxNode): Branches {
    spend(branches.length);
    if (node.type === "Assignment" || node.type === "Function" || node.type === "While") line.doesMore();
    if (node.type === "Redirect") for (const each of branches) line.touch(redirected(node, each), each);
    switch (node.type) {
      case "Script": {
        if (node.errors?.length) found.hidden = UNREADABLE;
        depth++;
        const after = visitChildren(node, branches);
        depth--;
        return after;
      }
      case "Command": {
        visitChildren(node, branches);
        const after = branches.map((variables) => run(node, variables, pipedFrom));
        return after.every((each, index) => each === branches[index]) ? branches : after;
      }
      case "Pipeline": {
        const [first] = node.commands.map((each, index) => visit(each, branches, node.commands[index - 1]));
        return node.commands.length === 1 && first ? first : branches;
      }
      case "AndOr": {
        let [current, ends]: [Branches, Branches] = [branches, []];
        for (const [index, command] of node.commands.entries()) {
          const isOtherwise = node.operators[index - 1] === "||";
          current = visit(command, isOtherwise ? merged([...branches, ...ends]) : current);
          // `cd app || exit` goes on only in app.
          const leaves = command.type === "Command" && /^(?:exit|return)$/.test(command.name?.text ?? "");
          if (!leaves) ends = merged([...ends, ...current]);
        }
        return ends.length > 0 ? ends : branches;
      }
      case "For": {
        const name = node.name.text;
        for (const word of node.wordlist ?? []) visit(word, branches);
        const rounds = branches.flatMap((variables) => {
          const values = node.wordlist?.flatMap((word) => expandWord(word, variables)) ?? [UNKNOWN];
          spend(values.length * variables.size);
          return values.map((value) => new Map(variables).set(name, value));
        });
        const after = [...branches, ...visit(node.body, merged(rounds))];
        line.doesMore();
        return merged(after.map((variables) => new Map([...variables].filter(([key]) => key !== name))));
      }
      default: {
        const after = visitChildren(node, branches);
        if (SUBSHELLS.test(node.type) || (node.type === "Statement" && node.background)) return branches;
        return MAY_NOT_RUN.test(node.type) ? merged([...branches, ...after]) : after;
      }
    }
  }

  try {
    line.read(text, FIRST_VARIABLES);
  } catch {
    // The steps or the stack ran out.
    found.hidden = UNREADABLE;
  }
  return { ...found, touches: [...touches.values()] };
}
