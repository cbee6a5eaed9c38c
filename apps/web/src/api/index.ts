export { type Reply, type RequestBody, unwrap } from "@rulebench/client";
export { api } from "./client.js";
export { type Group, type Member, useGroups, useMembers } from "./people.js";
export { useMe } from "./session.js";
export { signOnAddress, useSignOn } from "./sign-on.js";
