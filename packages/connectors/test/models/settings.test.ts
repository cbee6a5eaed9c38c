import { connectModels } from "@rulebench/connectors";
import { expect, test } from "vitest";

test("a Gemini key alone is enough", () => {
  expect(connectModels({ GEMINI_API_KEY: " key\n", RULEBENCH_LLM_MODEL: "" }).settings).toMatchObject({
    provider: "gemini",
    model: "gemini-3.8-flash",
    apiKey: "key",
  });
});

test("with no model set up, using one says how to set one up", async () => {
  const models = connectModels({});
  expect(models.settings).toBeUndefined();
  await expect(models.ask({ system: "", prompt: "", schema: {} })).rejects.toMatchObject({
    code: "not_configured",
    message: expect.stringMatching(/GEMINI_API_KEY.*RULEBENCH_LLM_BASE_URL/),
  });
});

test("every bad setting is named at once", () => {
  const env = {
    RULEBENCH_LLM_PROVIDER: "OpenAI-Compatible",
    RULEBENCH_LLM_BASE_URL: "localhost:11434",
    RULEBENCH_LLM_CONCURRENCY: "0",
    RULEBENCH_LLM_TIMEOUT_MS: "30s",
  };
  expect(() => connectModels(env)).toThrow(/BASE_URL must.*_MODEL is needed.*TIMEOUT_MS.*CONCURRENCY/s);
  expect(() => connectModels({ RULEBENCH_LLM_PROVIDER: "ollama" })).toThrow(/gemini or openai-compatible/);
});
