/*
 * Every form and every button that acts. A new page adds its own here, under the name of its source file.
 *
 * - `at`: the address, where `{packs}` is the id of what `furnish` made;
 * - `open`: the buttons to press first. `[row, item]` is an item in a row's menu.
 */

const AGENT = "/agents/{agents}";
const PACK = "/catalog/packs/{packs}";
const CASES = "/rules/{rules}/test-cases";

/**
 * - `field` is typed into, and `save` is pressed;
 * - `edits`: it changes what is there already, and so can conflict.
 *
 * With no `save`, the form sends nothing that is stored.
 */
// biome-ignore format: one line to a form
export const FORMS = [
  { source: "workspace/member-dialog", at: "/members", open: ["Add member"], field: "Name", save: "Add member" },
  { source: "workspace/member-dialog", at: "/members?edit={members}", field: "Name", save: "Save", edits: true },
  { source: "workspace/groups-page", at: "/groups", open: ["Add group"], field: "Name", save: "Add group" },
  { source: "workspace/groups-page", at: "/groups?edit={groups}", field: "Description (optional)", save: "Save", edits: true },
  { source: "workspace/new-key-dialog", at: "/keys", open: ["Create key"], field: "Name", save: "Create key" },
  { source: "webhooks/webhook-dialog", at: "/webhooks?edit={webhooks}", field: "Name", save: "Save", edits: true },
  { source: "workspace/workspaces-page", at: "/workspaces", field: "Name", save: "Save", edits: true },
  { source: "workspace/workspace-dialogs", at: "/workspaces", open: ["Create workspace"], field: "Name", save: "Create workspace" },
  { source: "catalog/add-pack/add-pack-form", at: "/catalog/new?way=by-hand", field: "Pack name", save: "Add pack" },
  { source: "catalog/pack/pack-dialogs", at: PACK, open: ["Edit pack"], field: "Description", save: "Save pack", edits: true },
  { source: "catalog/tool-editor/tool-dialog", at: `${PACK}?edit={tools}`, field: "What it does", save: "Save tool", edits: true },
  { source: "catalog/tool-editor/tool-dialog", at: PACK, open: ["Add tool"], field: "Tool name", save: "Save tool" },
  { source: "tool-rules/form/use-rule-edit", at: "/permissions/rules", open: ["Add rule"], field: "Reason" },
  { source: "tool-rules/entries/entry-dialog", at: "/permissions/rules", open: ["Add memory"], field: "Name" },
  { source: "tool-rules/import-dialog", at: "/permissions/rules", open: ["Import"], field: "Policy, as YAML or JSON" },
  { source: "analysis/policy-tests/test-dialog", at: "/permissions/tests?edit={policy-tests}", field: "Name", save: "Save test", edits: true },
  { source: "simulator/tool-call-simulator", at: "/permissions/simulator?mode=tool-call", field: "Tool" },
  { source: "tool-history/settings-dialog", at: "/tool-history", open: ["Settings"], field: "Masked paths", save: "Save", edits: true },
  { source: "agents/agents-page", at: "/agents", open: ["New agent"], field: "Name", save: "Create agent" },
  { source: "agents/overview-page", at: AGENT, field: "Instructions", save: "Save draft", edits: true },
  { source: "simulations/scenarios/scenario-page", at: `${AGENT}/scenarios/{scenarios}`, field: "Category", save: "Save scenario", edits: true },
  { source: "simulations/mocks/mock-set-page", at: `${AGENT}/mocks/{mock-sets}`, field: "Name", save: "Save mock set", edits: true },
  { source: "judged-rules/rules/new-rule-page", at: "/rules/new", field: "Statement", save: "Create rule" },
  { source: "judged-rules/rules/definition-tab", at: "/rules/{rules}", field: "Statement", save: "Save", edits: true },
  { source: "judged-rules/test-cases/test-case-dialog", at: CASES, open: [["okapi", "Edit"]], field: "Sample input", save: "Save", edits: true },
  { source: "judged-rules/playground/playground-page", at: "/playground", field: "Code or diff" },
];

/**
 * `press` sends one request. `fill` and `pick` first give fields their text, and lists their choice. One that
 * `destroys` must be in a dialog that asked, or offer Undo. They run in this order in one workspace.
 */
// biome-ignore format: one line to a button
export const BUTTONS = [
  { source: "workspace/members-page", at: "/members", open: ["Actions for Mina okapi"], press: "New invite link" },
  { source: "catalog/pack/refresh-button", at: "/catalog/packs/{plugin}", press: "Refresh" },
  { source: "analysis/replay/replay-page", at: "/permissions/replay", press: "Start replay" },
  { source: "tool-rules/saving/use-saving", at: "/permissions/rules", open: [["okapi", "Duplicate"], "Save…"], press: "Save" },
  { source: "tool-rules/saving/use-saving", at: "/permissions/revisions", open: ["Restore revision 1"], press: "Restore", destroys: true },
  { source: "memory/memory-page", at: "/permissions/memory", open: [/^Reset notes/], press: "Reset", destroys: true },
  { source: "tool-history/tool-history-page", at: "/tool-history", press: "Export" },
  { source: "plugin-records/plugin-records-page", at: "/plugin-records", press: "Mark done" },
  { source: "simulations/runs/use-queue-run", at: `${AGENT}/runs/{runs}`, press: "Run again" },
  { source: "judged-rules/test-cases/test-cases-tab", at: CASES, press: "Run all" },
  { source: "judged-rules/test-cases/add-cases", at: CASES, press: "Generate" },
  { source: "judged-rules/audit/audit-page", at: "/audit", press: "Verify chain" },
  { source: "judged-rules/playground/suggestions", at: "/playground?mode=manual", fill: { Statement: "Log no password." }, press: "Violating Input" },
  { source: "resource-access/grants", at: `${AGENT}/people`, pick: { "Person or group": "okapi" }, press: "Grant" },
  { source: "resource-access/grants", at: `${AGENT}/people`, open: ["Remove Mina okapi"], press: "Remove", destroys: true },
  { source: "agents/people-page", at: `${AGENT}/people`, pick: { "Owned by": /^Mina/ }, open: ["Hand over"], press: "Hand over", destroys: true },
  { source: "agents/tools-page", at: `${AGENT}/tools`, press: /^Remove /, destroys: true },
  { source: "agents/versions", at: AGENT, open: ["Publish"], press: "Publish", destroys: true },
  { source: "tool-history/delete-call", at: "/tool-history?call={tool-calls}", open: ["Delete"], press: "Delete call", destroys: true },
  { source: "simulations/runs/runs-page", at: `${AGENT}/runs`, open: [["run 1", "Delete"]], press: "Delete", destroys: true },
  { source: "simulations/scenarios/scenarios-page", at: `${AGENT}/scenarios`, open: [["okapi", "Delete"]], press: "Delete", destroys: true },
  { source: "simulations/mocks/mock-sets-page", at: `${AGENT}/mocks`, open: [["okapi", "Delete"]], press: "Delete", destroys: true },
  { source: "agents/overview-page", at: AGENT, open: ["Delete agent"], press: "Delete", destroys: true },
  { source: "judged-rules/test-cases/case-table", at: CASES, open: [["okapi", "Delete"]], press: "Delete", destroys: true },
  { source: "judged-rules/rules/rule-page", at: "/rules/{rules}", open: ["Retire"], press: "Retire", destroys: true },
  { source: "analysis/policy-tests/tests-table", at: "/permissions/tests", open: [["okapi", "Delete"]], press: "Delete", destroys: true },
  { source: "analysis/replay/replay-panel", at: "/permissions/replay?replay={replays}", open: ["Delete"], press: "Delete", destroys: true },
  { source: "catalog/pack/pack-dialogs", at: `${PACK}?tool={tools}`, open: ["Remove tool"], press: "Remove tool", destroys: true },
  { source: "catalog/pack/pack-dialogs", at: PACK, open: ["Remove pack"], press: "Remove pack", destroys: true },
  { source: "webhooks/webhooks-page", at: "/webhooks", press: "Send test to okapi" },
  { source: "webhooks/webhooks-page", at: "/webhooks", open: [["okapi", "Delete"]], press: "Delete", destroys: true },
  { source: "workspace/keys-page", at: "/keys", open: ["Revoke Backend okapi"], press: "Revoke", destroys: true },
  { source: "workspace/groups-page", at: "/groups", open: [["okapi", "Delete"]], press: "Delete", destroys: true },
  { source: "workspace/members-page", at: "/members", open: [["Mina okapi", "Remove"]], press: "Remove", destroys: true },
];

/** These use the same pieces, but need a state that a line here cannot give. Their pages' own tests press them. */
export const TESTED_WITH_THEIR_PAGES = [
  "agents/add-tools-dialog",
  "approvals/answer-form",
  "catalog/import/import-dialog",
  "catalog/import/tool-file-input",
  "catalog/sample-offer",
  "catalog/serving/held-tools",
  "catalog/serving/serve-switch",
  "judged-rules/test-cases/from-history-dialog",
  "judged-rules/test-cases/run-summary",
  "shell/account-menu",
  "sign-in/sign-in-page",
  "simulations/runs/run-page",
  "tool-history/mask-again",
  "tool-policy/save-dialog",
  "workspace/use-switch-workspace",
];
