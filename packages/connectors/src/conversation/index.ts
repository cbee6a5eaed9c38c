export { startConversation } from "./start-conversation.js";
