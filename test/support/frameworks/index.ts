// Each framework behind one shape, with a scripted model that makes `calls` in one turn and then says "Done.".
// `start({ guard, tools, calls, prompt?, session? })` gives `{ asked, seen, resume(guard, approved) }`: the params of the
// calls that paused, and what the model was told of each call. A paused run is stored as text where the framework can.
import * as ai6 from "ai";
import * as ai5 from "ai-5";
import * as ai7 from "ai-7";
import { aiSdk } from "./ai-sdk.js";
import { langChain } from "./langchain.js";
import { openAiAgents } from "./openai-agents.js";

export const FRAMEWORKS = {
  "AI SDK 5": { start: aiSdk(ai5, { isVersion5: true }), pauses: false },
  "AI SDK 6": { start: aiSdk(ai6), pauses: true },
  "AI SDK 6, streaming": { start: aiSdk(ai6, { streams: true }), pauses: true },
  "AI SDK 7": { start: aiSdk(ai7), pauses: true },
  "AI SDK 7, streaming": { start: aiSdk(ai7, { streams: true }), pauses: true },
  "@openai/agents": { start: openAiAgents, pauses: true },
  LangChain: { start: langChain, pauses: true },
};
