import { type Static, Type } from "@sinclair/typebox";
import MiniSearch from "minisearch";
import type { Plugin } from "../plugin.js";

const MAX_PASSAGES = 5;

const Config = Type.Object(
  {
    description: Type.String({ title: "What the documents cover", description: "The agent reads this." }),
    documents: Type.Array(
      Type.Object(
        {
          title: Type.String({ title: "Title", minLength: 1 }),
          text: Type.String({
            title: "Text",
            description: "Each paragraph is a passage.",
            format: "textarea",
          }),
        },
        { additionalProperties: false },
      ),
      { title: "Documents", minItems: 1 },
    ),
  },
  { additionalProperties: false },
);

const Params = Type.Object({ query: Type.String({ description: "Words to look for.", maxLength: 1000 }) });

export const documentSearch: Plugin<Static<typeof Config>, Static<typeof Params>> = {
  id: "document_search",
  name: "Document search",
  description: "Finds the passages of your documents that best match a few words.",
  config_schema: Config,
  tools: ({ description }) => [
    {
      name: "search_documents",
      description: `Searches documents by keyword, and gives the best passages. ${description}`.trim(),
      input_schema: Params,
      effect: "reads",
    },
  ],
  run({ params, config }) {
    const passages = config.documents.flatMap(({ title, text }) =>
      text.split(/\n\s*\n/).map((paragraph) => ({ title, text: paragraph.trim() })),
    );
    const index = new MiniSearch({ fields: ["title", "text"] });
    index.addAll(passages.map((passage, id) => ({ id, ...passage })).filter(({ text }) => text !== ""));
    const hits = index.search(params.query, { prefix: (word) => word.length > 3 });
    return { passages: hits.slice(0, MAX_PASSAGES).map(({ id }) => passages[id]) };
  },
};
