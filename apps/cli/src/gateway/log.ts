import { printError } from "../terminal/output.js";

/** Standard output belongs to the protocol. Hosts keep standard error in their MCP log. */
export function log(message: string): void {
  printError(`rulebench: ${message}`);
}
