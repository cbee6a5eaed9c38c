export { callCustomApi } from "./call-api.js";
export { type ApiRequest, ApiRequestSchema, checkApiRequest, HEADER_NAME_PATTERN } from "./request.js";
