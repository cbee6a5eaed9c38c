export { answerApproval } from "./answering.js";
export { getApproval, listApprovals } from "./reading.js";
export * from "./schemas.js";
