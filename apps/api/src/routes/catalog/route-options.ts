export const tags = ["Catalog"];
export const forMembers = { permission: "member" } as const;
export const forAdmins = { permission: "admin" } as const;

/** For the routes that take all of a pack's tools at once. Tools are stored as JSON, which holds any text. */
export const withManyTools = {
  config: { ...forAdmins, anyText: ["tools"] },
  bodyLimit: 32 * 1024 * 1024,
} as const;
