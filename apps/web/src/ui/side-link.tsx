import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { NavLink } from "react-router";
import classes from "./links.module.css";

export interface SideLinkProps {
  to: string;
  label: string;
  icon: LucideIcon;
  /** Current only at exactly this address, not below it. */
  end?: boolean;
  children?: ReactNode;
}

/** An entry of a sidebar. */
export function SideLink({ to, label, icon: Icon, end, children }: SideLinkProps): ReactNode {
  return (
    <NavLink to={to} end={end} className={classes.side}>
      <Icon />
      {label}
      {children}
    </NavLink>
  );
}
