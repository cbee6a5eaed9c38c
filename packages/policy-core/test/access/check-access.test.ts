import { checkAccess, RELATIONS } from "@rulebench/policy-core";
import { expect, test } from "vitest";

const member = { id: "u1", role: "member", groups: ["support", "finance"] };

test("someone with no path to a resource holds nothing", () => {
  const grants = [
    { user: "u2", relation: "admin" },
    { group: "sales", relation: "admin" },
    { group: "u1", relation: "admin" },
    { user: "support", relation: "admin" },
  ];
  expect(checkAccess(member, "view", { owner_id: "u2", grants })).toEqual({
    allowed: false,
    relation: null,
    source: null,
    paths: [],
  });
});

test.each([
  ["view", [true, false, false, false]],
  ["execute", [true, true, false, false]],
  ["edit", [true, true, true, false]],
  ["admin", [true, true, true, true]],
])("a grant of %s includes the relations below it and none above", (relation, expected) => {
  const resource = { grants: [{ user: "u1", relation }] };
  expect(RELATIONS.map((needed) => checkAccess(member, needed, resource).allowed)).toEqual(expected);
});

test("a workspace admin and an owner hold admin without a grant", () => {
  expect(checkAccess({ ...member, role: "admin" }, "admin", { grants: [] })).toMatchObject({
    allowed: true,
    source: "workspace_admin",
  });
  expect(checkAccess(member, "admin", { owner_id: "u1", grants: [] })).toMatchObject({
    allowed: true,
    source: "ownership",
  });
});

test("the highest path wins, and a group is named", () => {
  const grants = [
    { user: "u1", relation: "view" },
    { group: "support", relation: "execute" },
    { group: "finance", relation: "edit", via: "stripe" },
  ];
  expect(checkAccess(member, "admin", { grants })).toEqual({
    allowed: false,
    relation: "edit",
    source: "group",
    paths: [
      { source: "group", group: "finance", relation: "edit", via: "stripe" },
      { source: "group", group: "support", relation: "execute" },
      { source: "direct_grant", relation: "view" },
    ],
  });
});

test("among equal paths the most personal is reported, after workspace admin", () => {
  const grants = [
    { group: "support", relation: "admin" },
    { user: "u1", relation: "admin" },
  ];
  const { paths } = checkAccess({ ...member, role: "admin" }, "view", { owner_id: "u1", grants });
  expect(paths.map((path) => path.source)).toEqual(["workspace_admin", "ownership", "direct_grant", "group"]);
});

test("a misspelt relation is never allowed", () => {
  expect(checkAccess(member, "veiw", { owner_id: "u1", grants: [] }).allowed).toBe(false);
  expect(checkAccess(member, "view", { grants: [{ user: "u1", relation: "owner" }] }).allowed).toBe(false);
});
