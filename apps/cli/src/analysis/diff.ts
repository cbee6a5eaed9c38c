import { unwrap } from "@rulebench/client";
import { describeMemoryChange, describeRedactionChange } from "@rulebench/policy-core";
import { diffApprovers, diffPolicies, type PolicyDiff } from "@rulebench/policy-core/analysis";
import { type Command, InvalidArgumentError } from "commander";
import { EXIT, exitWith, InputError } from "../exit.js";
import { readPolicyDocument } from "../input/policy-file.js";
import { paint } from "../terminal/colour.js";
import { print } from "../terminal/output.js";
import { counted, printable, printableJson } from "../terminal/printable.js";
import {
  addCatalogOptions,
  type CatalogOptions,
  connect,
  readCatalog,
  refuseRepeatedStandardInput,
} from "./inputs.js";
import { deciderName, exampleLines, inputLines } from "./wording.js";

interface Options extends CatalogOptions {
  readonly examples?: number;
  readonly budget?: number;
  readonly json?: boolean;
}

const MOST_UNSETTLED = 10;

const CAUSES = {
  opaque:
    "it rests on a condition that the search cannot reason about, such as a pattern, a classifier or a changed memory",
  budget: "the search ran out of its budget (see --budget)",
};

export function define(command: Command): void {
  command
    .description(
      "Prove that two policies give every call the same effect, or show calls on which they differ. Exits 0 only on a proof.",
    )
    .usage("[options] <before> <after>\n       rulebench diff [options] --workspace <after>")
    .argument("<files...>", 'policies, YAML or JSON; "-" is standard input')
    .option("--examples <count>", "show this many calls at most (default: 10)", parseCount)
    .option("--budget <steps>", "give up after this many steps (default: 20000000)", parseCount)
    .option("--json", "print the result as JSON");
  addCatalogOptions(
    command,
    "use the workspace's catalog and, with one file, compare its saved rules with that file",
  ).action(diff);
}

function parseCount(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError("It must be a whole number, 1 or more.");
  return Number(text);
}

async function diff(files: readonly string[], options: Options): Promise<void> {
  if (files.length !== 2 && !(files.length === 1 && options.workspace)) {
    throw new InputError("Name two policies, the older first, or one with --workspace.");
  }
  refuseRepeatedStandardInput([...files, options.catalog]);
  const documents: unknown[] = [];
  for (const file of files) documents.push(await readPolicyDocument(file));
  if (files.length === 1)
    documents.unshift((await unwrap(connect(options).GET("/api/v1/tool-rules"))).policy);
  const { tools } = await readCatalog(options);

  const search = { tools, budget: options.budget, maxExamples: options.examples };
  const result = diffPolicies(documents[0], documents[1], search);
  const asked = result.result === "same" ? diffApprovers(documents[0], documents[1], search) : undefined;
  const approvers = asked?.result === "same" ? undefined : asked;
  const lines = approvers ? approverLines(approvers, result) : diffLines(result);
  print(options.json ? printableJson({ ...result, approvers }) : lines.join("\n"));
  if (result.result !== "same" || approvers || result.redact) exitWith(EXIT.failed);
}

const entryLines = ({ memory = [], redact = [] }: PolicyDiff): string[] =>
  [...memory.map(describeMemoryChange), ...redact.map(describeRedactionChange)].map((line) =>
    printable(line),
  );

function approverLines({ result, examples }: ReturnType<typeof diffApprovers>, diff: PolicyDiff): string[] {
  const who = (approvers: string | null): string => printable(approvers ?? "the person who calls");
  const verdict =
    result === "different"
      ? "Different: every call gets the same effect, but other people are asked."
      : "Unknown: every call gets the same effect, but other people may be asked.";
  return [
    ...examples.flatMap(({ call, before, after }) => [
      `${who(before)} → ${who(after)}`,
      `  ${printableJson(call)}`,
      "",
    ]),
    ...entryLines(diff),
    paint("bold", verdict),
  ];
}

function diffLines(diff: PolicyDiff): string[] {
  const { result, examples, unsettled, redact } = diff;
  const verdicts = {
    same: redact
      ? "Different: every call gets the same effect, but redaction changes."
      : "Same: the two policies give every call the same effect.",
    different: `Different: ${counted(examples.length, "example")}, each checked by running both policies.`,
    unknown: "Unknown: no difference was found, but none is ruled out.",
  };
  const more = unsettled.length - MOST_UNSETTLED;
  return [
    ...examples.flatMap((example) => [
      ...exampleLines(
        example,
        example.classifier_fails
          ? ", when a classifier gives no answer"
          : example.memory_unknown
            ? ", when a memory is unknown"
            : "",
      ),
      ...inputLines(example).map((line) => `  ${line}`),
      "",
    ]),
    ...entryLines(diff),
    paint("bold", verdicts[result]),
    ...unsettled
      .slice(0, MOST_UNSETTLED)
      .map(
        ({ rule_id, cause }) =>
          `  The change to ${deciderName(rule_id)} is not fully settled: ${CAUSES[cause]}.`,
      ),
    ...(more > 0 ? [`  The same goes for ${counted(more, "other rule")}.`] : []),
  ];
}
