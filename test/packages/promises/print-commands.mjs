// Loaded before the command, this prints its definition instead of running it. `--help` omits which flags are required.
import { createRequire } from "node:module";

const { Command } = createRequire(process.argv[1])("commander");

function shapeOfValue({ argChoices, variadic }) {
  const one = argChoices ? { enum: argChoices } : { type: "string" };
  return variadic ? { anyOf: [one, { type: "array", items: one }] } : one;
}

function shapeOfOption(option) {
  const alone = { type: "flag" };
  if (option.optional) return { anyOf: [alone, shapeOfValue(option)] };
  return { ...(option.required ? shapeOfValue(option) : alone), default: option.defaultValue };
}

function describe(command) {
  const inputs = [
    ...command.registeredArguments.map((each, index) => [`${index + 1}`, shapeOfValue(each), each.required]),
    ...command.options.flatMap((each) => [
      [each.long, shapeOfOption(each), each.mandatory && each.defaultValue === undefined],
      [each.short, shapeOfOption(each)],
      [each.envVar, shapeOfOption(each)],
    ]),
  ].filter(([name]) => name);
  return {
    shape: {
      type: "object",
      properties: Object.fromEntries(inputs),
      required: inputs.filter(([, , isRequired]) => isRequired).map(([name]) => name),
    },
    subcommands: Object.fromEntries(command.commands.map((each) => [each.name(), describe(each)])),
  };
}

Command.prototype.parseAsync = async function () {
  console.log(JSON.stringify(describe(this)));
};
