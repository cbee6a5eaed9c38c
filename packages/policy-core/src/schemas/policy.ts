import { type Static, Type } from "@sinclair/typebox";
import { OPERATORS } from "../conditions/operators/table.js";
import { EFFECTS, FILE_ACCESSES, MEMORY_SCOPES, SOURCES } from "../format/keywords.js";
import { closed, oneOf } from "./building-blocks.js";
import { MatchSchema } from "./match.js";
import { RedactionSchema } from "./redaction.js";

const optionalName = (description: string) => Type.Optional(Type.String({ minLength: 1, description }));
const flag = (description: string) => Type.Optional(Type.Boolean({ description }));

export const EffectSchema = oneOf(EFFECTS);
export const SourceSchema = oneOf(SOURCES);

const TargetSchema = Type.Object(
  {
    tool: optionalName("A tool's name. `*` stands for any characters."),
    pack: optionalName("A pack's name. `*` stands for any characters."),
  },
  { ...closed, minProperties: 1 },
);
export type Target = Static<typeof TargetSchema>;

const SubjectSchema = Type.Object(
  {
    role: optionalName("The person's role."),
    group: optionalName("A group that the person is in."),
    user: optionalName("The person's id."),
    agent: optionalName("The agent that makes the call. `*` is any agent."),
  },
  { ...closed, minProperties: 1 },
);
export type Subject = Static<typeof SubjectSchema>;

export const ApproversSchema = Type.Array(Type.Omit(SubjectSchema, ["agent"]), {
  minItems: 1,
  description: "Only these people may answer the `ask`, and never the person whom the call is for.",
});
export type Approvers = Static<typeof ApproversSchema>;

const InputSourceSchema = Type.Union([
  Type.String(),
  Type.Object(
    {
      value_from: Type.String({
        description: "`user.id`, `user.role`, `user.groups`, `user.attributes.NAME` or `agent`.",
      }),
    },
    closed,
  ),
]);

const ToolClassifierSchema = Type.Object(
  {
    tool: Type.String({ minLength: 1, description: "The tool whose answer is tested." }),
    pack: optionalName("That tool's pack."),
    input: Type.Optional(
      Type.Unsafe<Record<string, Static<typeof InputSourceSchema>>>({
        type: "object",
        additionalProperties: InputSourceSchema,
        description:
          "Maps the classifier's parameters to paths in the call's params, or to who calls. Left out, it gets the call's params.",
      }),
    ),
  },
  closed,
);
export type ToolClassifier = Static<typeof ToolClassifierSchema>;

const RuleClassifierSchema = Type.Object(
  {
    rule: Type.String({ minLength: 1, description: "A stored plain-language rule that judges the call." }),
    messages: Type.Optional(
      Type.Integer({
        minimum: 1,
        maximum: 50,
        description: "How many of the session's last messages it sees.",
      }),
    ),
  },
  closed,
);

export const ClassifierSchema = Type.Union([ToolClassifierSchema, RuleClassifierSchema]);
export type Classifier = Static<typeof ClassifierSchema>;

const OperandSchema = Type.Union(
  [
    Type.String(),
    Type.Number(),
    Type.Boolean(),
    Type.Array(Type.String()),
    Type.Array(Type.Number()),
    Type.Array(Type.Boolean()),
  ],
  { description: "What the value is compared with." },
);
export type Operand = Static<typeof OperandSchema>;

/** The keys that test a value, wherever the condition finds it. */
const ComparisonSchema = Type.Object({
  path: optionalName(
    'Where to look in the params, or in a classifier\'s answer: `a.b`, `a[0]`, `a[*].b`, `a["x.y"]`.',
  ),
  op: oneOf(OPERATORS),
  value: Type.Optional(OperandSchema),
  value_from: optionalName("`user.id` or `user.attributes.NAME`, in place of `value`."),
  not: flag("Turns the comparison round, for each value."),
  match: Type.Optional(MatchSchema),
  required: flag("A value that is left out makes the result unknown."),
  ignore_case: flag("Compares text in any letter case."),
});
export type Comparison = Static<typeof ComparisonSchema>;

export const ConditionSchema = Type.Object(
  {
    classifier: Type.Optional(ClassifierSchema),
    memory: optionalName("A memory, whose value is tested in place of the params."),
    key: optionalName("For a memory with `by`: the param that holds the key. By default, the same as `by`."),
    files: Type.Optional(
      Type.Array(oneOf(FILE_ACCESSES), {
        minItems: 1,
        description:
          "Tests the files that the call touches in these ways, with `path_like`, in place of `path`.",
      }),
    ),
    expr: optionalName("A CEL expression, in place of every other key."),
    ...ComparisonSchema.properties,
    op: Type.Optional(ComparisonSchema.properties.op),
  },
  closed,
);
export type Condition = Static<typeof ConditionSchema>;

/** Any condition but an expression. */
export type ComparingCondition = Condition & Comparison;

export const ToolRuleSchema = Type.Object(
  {
    id: Type.String({ minLength: 1, description: "Unique in the policy." }),
    name: Type.Optional(Type.String()),
    effect: EffectSchema,
    reason: Type.Optional(Type.String({ description: "Told to whoever makes the call." })),
    enabled: flag("A rule is on unless this is false."),
    if_unknown: Type.Optional(
      oneOf(["ask", "skip"], {
        description: "What a block or ask rule does when a condition is unknown. Left out, it applies.",
      }),
    ),
    as_written: flag("Takes names and values letter for letter, even those that look like slips of typing."),
    monitor: flag("The rule never decides. A decision lists it under `monitored` where it would have."),
    approvers: Type.Optional(ApproversSchema),
    expires: optionalName("How long a request for approval lasts: `15m`, `4h`, `7d`. The default is `24h`."),
    targets: Type.Optional(
      Type.Array(TargetSchema, { minItems: 1, description: "Left out means every tool." }),
    ),
    subjects: Type.Optional(
      Type.Array(SubjectSchema, { minItems: 1, description: "Left out means everyone." }),
    ),
    sources: Type.Optional(
      Type.Array(SourceSchema, { minItems: 1, description: "Left out means every source." }),
    ),
    conditions: Type.Optional(Type.Array(ConditionSchema, { description: "All must hold." })),
  },
  closed,
);
export type ToolRule = Static<typeof ToolRuleSchema>;

/** It has exactly one of `count`, `sum`, `last` and `collect`. */
const MemoryDefinitionSchema = Type.Object(
  {
    targets: ToolRuleSchema.properties.targets,
    conditions: Type.Optional(Type.Array(ConditionSchema, { description: "On params. All must hold." })),
    count: Type.Optional(Type.Literal(true, { description: "Holds how many calls were allowed." })),
    sum: optionalName("Holds the total of this param, such as `params.amount`."),
    last: optionalName("Holds the newest value at this path, such as `result` or `params.status`."),
    collect: Type.Optional(
      Type.Array(Type.String({ minLength: 1 }), {
        minItems: 1,
        description: "Holds the strings and numbers at these paths, such as `result[*].sender`.",
      }),
    ),
    by: optionalName("Keeps one value for each key at this path."),
    per: Type.Optional(
      oneOf(MEMORY_SCOPES, { description: "Whose memory it is. The default is `session`." }),
    ),
    within: optionalName("Forgets a call once it is this old: `90s`, `15m`, `24h`, `30d`."),
  },
  closed,
);
export type MemoryDefinition = Static<typeof MemoryDefinitionSchema>;

const { targets, subjects, sources } = ToolRuleSchema.properties;
const RedactEntrySchema = Type.Object({ ...RedactionSchema.properties, targets, subjects, sources }, closed);
export type RedactEntry = Static<typeof RedactEntrySchema>;

/** A policy as `loadPolicy` returns it, with its keywords in lower case. */
export const PolicyDocumentSchema = Type.Object(
  {
    $schema: Type.Optional(Type.String({ description: "For editors." })),
    version: Type.Literal(1),
    default: oneOf(EFFECTS, { description: "The effect when no rule matches." }),
    memory: Type.Optional(
      Type.Record(Type.String(), MemoryDefinitionSchema, {
        description: "What to remember of calls, by name.",
      }),
    ),
    rules: Type.Array(ToolRuleSchema, { description: "Read from the top. The first that matches decides." }),
    redact: Type.Optional(
      Type.Array(RedactEntrySchema, {
        description: "Each entry that matches a call applies to its result and its error.",
      }),
    ),
  },
  closed,
);
export type PolicyDocument = Static<typeof PolicyDocumentSchema>;
