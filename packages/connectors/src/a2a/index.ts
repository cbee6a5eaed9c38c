export { type A2aConversation, callA2aAgent, describeA2aAgent, startA2aConversation } from "./a2a-agent.js";
