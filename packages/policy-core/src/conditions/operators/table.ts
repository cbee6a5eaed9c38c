import { command } from "./command.js";
import { commandLike } from "./command-like.js";
import { contains } from "./contains.js";
import { endsWith } from "./ends-with.js";
import { eq } from "./eq.js";
import { exists } from "./exists.js";
import { glob } from "./glob.js";
import { gt } from "./gt.js";
import { gte } from "./gte.js";
import { hostIn } from "./host-in.js";
import { isIn } from "./in.js";
import { lt } from "./lt.js";
import { lte } from "./lte.js";
import { matches } from "./matches.js";
import { mentionedIn } from "./mentioned-in.js";
import type { OperatorDefinition } from "./operator.js";
import { pathLike } from "./path-like.js";
import { pathWithin } from "./path-within.js";
import { startsWith } from "./starts-with.js";

/** To add an operator, write its file and list it here. */
const TABLE = {
  eq,
  in: isIn,
  gt,
  gte,
  lt,
  lte,
  contains,
  starts_with: startsWith,
  ends_with: endsWith,
  glob,
  matches,
  exists,
  path_within: pathWithin,
  path_like: pathLike,
  host_in: hostIn,
  command,
  command_like: commandLike,
  mentioned_in: mentionedIn,
};

export type Operator = keyof typeof TABLE;

export const OPERATORS = Object.keys(TABLE) as readonly Operator[];

export const operatorOf = ({ op }: { op: Operator }): OperatorDefinition => TABLE[op];

/** The operators of which something is true, in the table's order. */
export const operatorsWhere = (isTrue: (operator: OperatorDefinition) => boolean): Operator[] =>
  OPERATORS.filter((op) => isTrue(TABLE[op]));
