export { createPolicyTest, deletePolicyTest, listPolicyTests, replacePolicyTest } from "./policy-tests.js";
export { PolicyTestInput, SavedPolicyTest } from "./schemas.js";
