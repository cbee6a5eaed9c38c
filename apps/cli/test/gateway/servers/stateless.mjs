// A server of revision 2026-07-28, one of whose tools asks a question of its own.
import { acceptedContent, inputRequired, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const text = (value) => ({ content: [{ type: "text", text: value }] });
const inputSchema = z.object({ amount: z.number().optional() });
const noteSchema = z.object({ note: z.string() });

serveStdio(() => {
  const server = new McpServer({ name: "shop", version: "1" });
  for (const name of ["get_order", "delete_order"])
    server.registerTool(name, { inputSchema }, () => text(`ran ${name}`));
  server.registerTool("refund", { inputSchema }, ({ amount }, { mcpReq }) => {
    const answer = acceptedContent(mcpReq.inputResponses, "note", noteSchema);
    if (answer) return text(`refunded ${amount}: ${answer.note}`);
    return inputRequired({
      inputRequests: { note: inputRequired.elicit({ message: "Add a note", requestedSchema: noteSchema }) },
    });
  });
  return server;
});
