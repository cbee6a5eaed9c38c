export { ConnectorError, describeFailure } from "./connector-error.js";
export { portOf } from "./hosts.js";
export { createOutbound, type Outbound } from "./outbound.js";
export { type Credentials, SECRET_NAME_PATTERN } from "./secrets.js";
