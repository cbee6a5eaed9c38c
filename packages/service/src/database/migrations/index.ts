import { sql as workspaces } from "./0001-workspaces.js";
import { sql as toolRules } from "./0002-tool-rules.js";
import { sql as catalog } from "./0003-catalog.js";
import { sql as agents } from "./0004-agents.js";
import { sql as access } from "./0005-access.js";
import { sql as toolHistory } from "./0006-tool-history.js";
import { sql as judgedRules } from "./0007-judged-rules.js";
import { sql as toolPolicy } from "./0008-tool-policy.js";
import { sql as simulations } from "./0009-simulations.js";
import { sql as analysis } from "./0010-analysis.js";
import { sql as callFingerprints } from "./0011-call-fingerprints.js";
import { sql as firstWorkspace } from "./0012-first-workspace.js";
import { sql as reviewedAddresses } from "./0013-reviewed-addresses.js";
import { sql as toolCallCounts } from "./0014-tool-call-counts.js";
import { sql as gate } from "./0015-gate.js";
import { sql as revisions } from "./0016-revisions.js";
import { sql as countersAndRuleFilter } from "./0017-counters-and-rule-filter.js";
import { sql as memory } from "./0019-memory.js";
import { sql as approvals } from "./0020-approvals.js";
import { sql as webhooks } from "./0022-webhooks.js";
import { sql as changes } from "./0023-changes.js";
import { sql as teams } from "./0024-teams.js";

/** Applied in the order of their names. A released one is never edited. */
export const MIGRATIONS: Readonly<Record<string, string>> = {
  "0001-workspaces": workspaces,
  "0002-tool-rules": toolRules,
  "0003-catalog": catalog,
  "0004-agents": agents,
  "0005-access": access,
  "0006-tool-history": toolHistory,
  "0007-judged-rules": judgedRules,
  "0008-tool-policy": toolPolicy,
  "0009-simulations": simulations,
  "0010-analysis": analysis,
  "0011-call-fingerprints": callFingerprints,
  "0012-first-workspace": firstWorkspace,
  "0013-reviewed-addresses": reviewedAddresses,
  "0014-tool-call-counts": toolCallCounts,
  "0015-gate": gate,
  "0016-revisions": revisions,
  "0017-counters-and-rule-filter": countersAndRuleFilter,
  "0019-memory": memory,
  "0020-approvals": approvals,
  "0022-webhooks": webhooks,
  "0023-changes": changes,
  "0024-teams": teams,
};
