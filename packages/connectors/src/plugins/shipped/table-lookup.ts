import { type Static, Type } from "@sinclair/typebox";
import { parse } from "csv-parse/sync";
import type { Plugin } from "../plugin.js";

const MAX_ROWS = 50;

const Config = Type.Object(
  {
    description: Type.String({ title: "What the table holds", description: "The agent reads this." }),
    csv: Type.String({
      title: "Table",
      description:
        "CSV, or cells copied from a spreadsheet, with the names of the columns in the first line.",
      format: "textarea",
    }),
  },
  { additionalProperties: false },
);

function readTable(csv: string): { columns: string[]; rows: string[][] } {
  const [columns, ...rows] = parse(csv, {
    // Cells copied from a spreadsheet come with tabs, and its exports in much of Europe with semicolons.
    delimiter: /^[^\n,;\t]*([,;\t])/.exec(csv.trimStart())?.[1] ?? ",",
    bom: true,
    trim: true,
    skip_empty_lines: true,
    record_delimiter: ["\r\n", "\n", "\r"],
  });
  if (!columns) throw new Error("The table is empty. Its first line must name the columns.");
  while (columns.at(-1) === "" && rows.every((row) => row[columns.length - 1] === "")) columns.pop();
  const unclear = columns.findIndex((name, index) => name === "" || columns.indexOf(name) !== index);
  if (unclear >= 0)
    throw new Error(`Column ${unclear + 1} needs a name of its own, in the table's first line.`);
  return { columns, rows };
}

const fold = (text: string): string => text.trim().normalize().toLowerCase();

export const tableLookup: Plugin<Static<typeof Config>, { column: string; value: string }> = {
  id: "table_lookup",
  name: "Table lookup",
  description: "Finds rows in a table that you paste in, such as prices or opening hours.",
  config_schema: Config,
  tools: ({ description, csv }) => [
    {
      name: "look_up_rows",
      description: `Finds the rows in which a column has a value, in any letter case. ${description}`.trim(),
      input_schema: Type.Object({
        column: Type.String({ enum: readTable(csv).columns }),
        value: Type.String(),
      }),
      effect: "reads",
    },
  ],
  run({ params, config }) {
    const { columns, rows } = readTable(config.csv);
    const searched = columns.indexOf(params.column);
    const found = rows.filter((row) => fold(row[searched] ?? "") === fold(params.value));
    return {
      rows: found
        .slice(0, MAX_ROWS)
        .map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]]))),
      truncated: found.length > MAX_ROWS,
    };
  },
};
