export { CallRequest, SimulatorRequest } from "./call-request.js";
export { ClassifierRun, classifierFor, runClassifier } from "./classifiers.js";
export * from "./decisions.js";
export * from "./snapshot.js";
export { workspacePolicyOf } from "./workspace-policy.js";
