import { Hand, RadioTower } from "lucide-react";
import type { ReactNode } from "react";
import { StatusBadge } from "../../ui/index.js";
import type { Pack } from "../queries.js";

export function HeldBadge({ children = "Held back" }: { children?: string }): ReactNode {
  return (
    <StatusBadge tone="warning" icon={Hand}>
      {children}
    </StatusBadge>
  );
}

export function ServingBadges({ pack }: { pack: Pack }): ReactNode {
  return (
    <>
      {pack.served && (
        <StatusBadge tone="good" icon={RadioTower}>
          Served
        </StatusBadge>
      )}
      {pack.held_count > 0 && <HeldBadge>{`${pack.held_count.toLocaleString("en")} held back`}</HeldBadge>}
    </>
  );
}
