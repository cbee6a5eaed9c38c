export { callA2aAgent, describeA2aAgent } from "./a2a-agent.js";
