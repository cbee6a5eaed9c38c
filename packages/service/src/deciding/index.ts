export { CallRequest, RecordedCallRequest } from "./call-request.js";
export { requireUnlimitedKey } from "./claims.js";
export { ClassifierRun, classifiersFor, runClassifier } from "./classifiers.js";
export * from "./decisions.js";
export * from "./later-steps.js";
export * from "./messages.js";
export { SimulatorReply, SimulatorRequest, simulateToolCall } from "./simulator.js";
export * from "./snapshot.js";
export { workspacePolicyOf } from "./workspace-policy.js";
