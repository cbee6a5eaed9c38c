export type {
  AskedCall,
  Exchange,
  Host,
  HostedCall,
  HostedTool,
  HttpReply,
  Notes,
  Ran,
} from "./hosted/host.js";
export { serveMcp } from "./hosted/serve.js";
export { joinedName } from "./hosted/tool-names.js";
export { createRelay, type Relay, type RelayOptions } from "./relay.js";
export type { ListedTools, ListOptions } from "./tool-lists.js";
