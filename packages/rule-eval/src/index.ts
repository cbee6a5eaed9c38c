export { askForJson, type Question } from "./model/ask-for-json.js";
export { addUsage, type Model, type ModelReply, type ModelRequest, type Usage } from "./model/model.js";
export { isModelError, ModelError, type ModelErrorCode } from "./model/model-error.js";
