export { createPolicyTest, deletePolicyTest, listPolicyTests, replacePolicyTest } from "./policy-tests.js";
export { PolicyTestInput, PolicyTestUpdate, SavedPolicyTest } from "./schemas.js";
