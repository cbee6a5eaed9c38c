export { callerOfBearer } from "./access-tokens.js";
export { type Attempt, finishSignOn, startSignOn } from "./browser.js";
export { describeProvider } from "./provider.js";
