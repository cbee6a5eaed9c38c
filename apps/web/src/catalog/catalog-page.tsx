import { Button } from "@mantine/core";
import { Boxes, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useMe } from "../api/index.js";
import { Empty, Page } from "../ui/index.js";

const TABS = [
  { label: "Packs", to: "/catalog", end: true },
  { label: "Tools", to: "/catalog/tools" },
];

/** What a member sees until they have a grant. */
export function NothingShared(): ReactNode {
  return (
    <Empty icon={Boxes} title="No tools are shared with you">
      A workspace admin can give you access to a pack or a tool.
    </Empty>
  );
}

export function CatalogPage({ children }: { children: ReactNode }): ReactNode {
  const addPack = useMe().role === "admin" && (
    <Button component={Link} to="/catalog/new" leftSection={<Plus size={14} />}>
      Add pack
    </Button>
  );
  return (
    <Page
      title="Tool Catalog"
      description="The tools that rules can name and agents can use. A pack holds the tools of one source."
      tabs={TABS}
      actions={addPack}
    >
      {children}
    </Page>
  );
}
