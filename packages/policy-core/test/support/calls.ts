import { compileConditions, compilePolicy } from "@rulebench/policy-core";

export const USER = { id: "u1", role: "member", groups: ["support"] };

export const callOf = (fields = {}) => ({ tool: "act", user: USER, source: "chat", params: {}, ...fields });

/** Rules without an id are numbered r1, r2 and so on. */
export const documentOf = (rules, fallback = "allow") => ({
  version: 1,
  default: fallback,
  rules: rules.map((rule, index) => ({ id: `r${index + 1}`, effect: "block", ...rule })),
});

export const policyOf = (rules, fallback = "allow", tools = []) =>
  compilePolicy(documentOf(rules, fallback), { tools });

export const resultOf = (condition, params, context = {}) =>
  compileConditions([condition]).test({ params, ...context });
