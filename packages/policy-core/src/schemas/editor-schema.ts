import type { OperandShape } from "../conditions/operators/operator.js";
import { OPERATORS, type Operator, operatorOf, operatorsWhere } from "../conditions/operators/table.js";
import { isObject, type JsonObject } from "../format/json-values.js";
import { PolicyDocumentSchema } from "./policy.js";

const anyCasePattern = (words: readonly string[]): string =>
  `^(${words.map((word) => word.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`)).join("|")})$`;

/** Lets each keyword be written in any letter case. The `enum` stays, since editors complete from it. */
export function inAnyCase(_key: string, schema: unknown): unknown {
  if (!isObject(schema) || !Array.isArray(schema.enum)) return schema;
  const { enum: words, ...rest } = schema;
  return { ...rest, anyOf: [{ enum: words }, { pattern: anyCasePattern(words) }] };
}

const has = (key: string): JsonObject => ({ required: [key] });

const hasOperator = (operators: Operator[]): JsonObject => ({
  required: ["op"],
  properties: { op: { pattern: anyCasePattern(operators) } },
});

const either = (test: JsonObject, whenTrue: JsonObject, whenFalse?: JsonObject): JsonObject =>
  // biome-ignore lint/suspicious/noThenProperty: this is JSON Schema's keyword
  ({ if: test, then: whenTrue, else: whenFalse });

function operandSchema({ types, listOf }: OperandShape): JsonObject {
  const entry = types.length === 1 ? { type: types[0] } : { anyOf: types.map((type) => ({ type })) };
  return listOf ? { type: "array", minItems: 1, items: entry } : entry;
}

/** One rule for each shape of operand, which names the operators that take it. */
function operandRules(): JsonObject[] {
  const byShape = new Map<string, Operator[]>();
  for (const op of OPERATORS) {
    const { operand } = operatorOf({ op });
    const shape = operand && JSON.stringify(operandSchema(operand));
    if (shape) byShape.set(shape, [...(byShape.get(shape) ?? []), op]);
  }
  return Array.from(byShape, ([shape, operators]) =>
    either(hasOperator(operators), { properties: { value: JSON.parse(shape) } }),
  );
}

/** What the loader checks across a condition's keys, as far as JSON Schema can say it. */
const CONDITION_RULES = [
  has("op"),
  { anyOf: [has("path"), has("classifier"), has("memory"), has("files")] },
  either(has("files"), { ...hasOperator(["path_like"]), not: has("path") }),
  either(
    hasOperator(operatorsWhere(({ operand }) => !operand)),
    { properties: { value: false, value_from: false, required: { const: false } } },
    { oneOf: [has("value"), has("value_from")] },
  ),
  either(
    {
      anyOf: [
        has("files"),
        hasOperator(operatorsWhere(({ test }) => test.kind === "parts")),
        {
          required: ["path"],
          properties: { path: { pattern: "^([^\"']|\"([^\"\\\\]|\\\\.)*\"|'[^']*')*\\[\\*\\]" } },
        },
      ],
    },
    has("match"),
    { properties: { match: false } },
  ),
  either(hasOperator(["mentioned_in"]), has("value")),
  ...operandRules(),
];

/** The JSON Schema of a policy file as people write it. `policy.schema.json` is a copy, for editors. */
export function policyFileSchema(): JsonObject {
  const schema = JSON.parse(JSON.stringify(PolicyDocumentSchema), inAnyCase);
  const { rules } = schema.properties;
  const { conditions, subjects, name, reason } = rules.items.properties;
  conditions.items.allOf = JSON.parse(
    JSON.stringify([either(has("expr"), { maxProperties: 1 }, { allOf: CONDITION_RULES })]),
  );
  conditions.items.properties.value_from.pattern = "^user\\.(id$|attributes[.[])";
  for (const [key, subject] of Object.entries<JsonObject>(subjects.items.properties)) {
    subject.pattern = key === "agent" ? "^(\\*|[^*]+)$" : "^[^*]+$";
  }
  // In YAML, a key with nothing after it is null.
  for (const optional of [rules, name, reason]) optional.type = [optional.type, "null"];
  return { $schema: "http://json-schema.org/draft-07/schema#", title: "Rulebench policy", ...schema };
}
