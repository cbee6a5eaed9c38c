import type { LanguageModelMiddleware } from "ai";

/** Some servers give no reason at all. One that is not listed, such as `abort`, is no answer. */
const CAME_TO_ITS_END = /^(stop|eos|eos_token|end_turn|stop_sequence|complete|)$/i;

/** OpenAI-compatible servers have words of their own for an answer that is whole. */
export const finishReasons: LanguageModelMiddleware = {
  specificationVersion: "v3",
  async wrapGenerate({ doGenerate }) {
    const result = await doGenerate();
    const { unified, raw } = result.finishReason;
    if (unified !== "other" || !CAME_TO_ITS_END.test(raw ?? "")) return result;
    return { ...result, finishReason: { unified: "stop", raw } };
  },
};
