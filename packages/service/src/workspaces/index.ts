export * from "./authenticate.js";
export * from "./first-start.js";
export * from "./groups.js";
export * from "./keys.js";
export * from "./members.js";
export * from "./own-records.js";
export * from "./sign-in.js";
export * from "./workspaces.js";
