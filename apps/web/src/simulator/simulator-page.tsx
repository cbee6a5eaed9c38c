import { SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import { PermissionsPage } from "../permissions/permissions-page.js";
import { ResourceAccess } from "../resource-access/resource-access.js";
import { useUrlFilters } from "../ui/index.js";
import { ToolCallSimulator } from "./tool-call-simulator.js";

const MODES = [
  { value: "resource-access", label: "Resource access" },
  { value: "tool-call", label: "Tool call" },
];

export function SimulatorPage(): ReactNode {
  const [{ mode }, setFilters] = useUrlFilters({ mode: "resource-access" });
  return (
    <PermissionsPage
      actions={
        <SegmentedControl
          aria-label="Simulator mode"
          color="brand"
          data={MODES}
          value={mode}
          onChange={(mode) => setFilters({ mode })}
        />
      }
    >
      {mode === "tool-call" ? <ToolCallSimulator /> : <ResourceAccess />}
    </PermissionsPage>
  );
}
