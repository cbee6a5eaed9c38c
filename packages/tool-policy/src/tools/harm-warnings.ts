import type { AgentTool } from "./agent-tool.js";
import { nameSuggestsWrite } from "./name-suggests-write.js";

/** What could go wrong if this tool ran live, as sentences. Most tools have none. */
export function harmWarnings(tool: Pick<AgentTool, "name" | "kind" | "method" | "annotations">): string[] {
  switch (tool.kind) {
    case "custom_api": {
      const method = tool.method?.toUpperCase();
      if (method === "GET") return [];
      return [
        `This is a ${method ?? "non-GET"} call. While it is live, it changes real data in each simulation run.`,
      ];
    }
    case "mcp":
      return [
        nameSuggestsWrite(tool.name) &&
          "Its name suggests that it changes data. While it is live, every simulation run can do that for real.",
        tool.annotations?.destructiveHint === true && "Its server marks it as destructive.",
      ].filter((warning) => warning !== false);
    case "agent":
      return [
        "This agent holds a normal conversation, so its own tools are real too: none of its escalations, forms or API calls is simulated.",
      ];
    case "a2a":
      return [`${tool.name} runs outside Rulebench. Anything it does with a request really happens.`];
    default:
      return [];
  }
}
