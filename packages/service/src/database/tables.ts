import type { AccessTables } from "../access/tables.js";
import type { AgentTables } from "../agents/tables.js";
import type { AnalysisTables } from "../analysis/tables.js";
import type { CatalogTables } from "../catalog/tables.js";
import type { JudgedRuleTables } from "../judged-rules/tables.js";
import type { SimulationTables } from "../simulations/tables.js";
import type { ToolHistoryTables } from "../tool-history/tables.js";
import type { ToolPolicyTables } from "../tool-policy/tables.js";
import type { ToolRuleTables } from "../tool-rules/tables.js";
import type { WorkspaceTables } from "../workspaces/tables.js";

export interface Tables
  extends WorkspaceTables,
    ToolRuleTables,
    CatalogTables,
    AgentTables,
    AccessTables,
    ToolHistoryTables,
    JudgedRuleTables,
    ToolPolicyTables,
    SimulationTables,
    AnalysisTables {}
