import type { ReactNode } from "react";
import { PermissionsPage } from "../permissions/permissions-page.js";
import { ResourceAccess } from "../resource-access/resource-access.js";

export function SimulatorPage(): ReactNode {
  return (
    <PermissionsPage>
      <ResourceAccess />
    </PermissionsPage>
  );
}
