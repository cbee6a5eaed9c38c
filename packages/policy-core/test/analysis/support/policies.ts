export const policyOf = (rules, fallback = "allow") => ({
  version: 1,
  default: fallback,
  rules: rules.map((rule, index) => ({ id: `r${index + 1}`, effect: "block", ...rule })),
});

/** A rule with these conditions and nothing else. */
export const when = (...conditions) => ({ conditions });

export const allowWhen = (...conditions) => ({ effect: "allow", conditions });

export const is = (path, op, value, more = {}) => ({
  path,
  op,
  ...(value !== undefined && { value }),
  ...more,
});

export const callOf = (tool, params = {}, more = {}) => ({
  tool,
  user: { id: "mina", role: "member", groups: [] },
  source: "chat",
  params,
  ...more,
});
