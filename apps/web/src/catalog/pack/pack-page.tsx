import { Button } from "@mantine/core";
import { FileUp, Plus, Wrench } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useParams } from "react-router";
import { useMe } from "../../api/index.js";
import { Empty, Loaded, Page, Panel, useOpenForm } from "../../ui/index.js";
import { ImportDialog } from "../import/import-dialog.js";
import { isServable, isWritten } from "../pack-kinds.js";
import { type PackWithTools, type Tool, usePack } from "../queries.js";
import { ConnectPanel } from "../serving/connect-panel.js";
import { HeldTools } from "../serving/held-tools.js";
import { ServeSwitch } from "../serving/serve-switch.js";
import { ServingBadges } from "../serving/serving-badges.js";
import { ToolDialog } from "../tool-editor/tool-dialog.js";
import { ToolBrowser } from "../tools/tool-browser.js";
import { EditPackDialog, RemovePackDialog, RemoveToolDialog } from "./pack-dialogs.js";
import { PackStatus } from "./pack-status.js";
import { RefreshButton } from "./refresh-button.js";

const BACK = { label: "Tool Catalog", to: "/catalog" };

interface ActionProps {
  pack: PackWithTools;
  /** Shows a dialog, or closes it when given none. */
  open: (dialog?: ReactNode) => void;
  /** Opens the form of the pack, of a tool or, given neither, of a new tool. */
  onEdit: (item?: PackWithTools | Tool) => void;
}

function PackActions({ pack, open, onEdit }: ActionProps): ReactNode {
  const dialog = { pack, onClose: (): void => open() };
  return (
    <>
      {pack.connection && (
        <>
          <Button variant="default" onClick={() => open(<RemovePackDialog {...dialog} />)}>
            Remove pack
          </Button>
          <Button variant="default" onClick={() => onEdit(pack)}>
            Edit pack
          </Button>
        </>
      )}
      {isWritten(pack.kind) ? (
        <>
          <Button
            variant="default"
            leftSection={<FileUp size={14} />}
            onClick={() => open(<ImportDialog {...dialog} />)}
          >
            Import
          </Button>
          <Button leftSection={<Plus size={14} />} onClick={() => onEdit()}>
            Add tool
          </Button>
        </>
      ) : (
        <RefreshButton pack={pack} />
      )}
    </>
  );
}

function ToolActions({ tool, open, onEdit }: Omit<ActionProps, "pack"> & { tool: Tool }): ReactNode {
  const dialog = { tool, onClose: (): void => open() };
  return (
    <>
      <Button variant="default" size="xs" onClick={() => open(<RemoveToolDialog {...dialog} />)}>
        Remove tool
      </Button>
      <Button variant="default" size="xs" onClick={() => onEdit(tool)}>
        Edit tool
      </Button>
    </>
  );
}

function PackView({ pack }: { pack: PackWithTools }): ReactNode {
  const isAdmin = useMe().role === "admin";
  const [dialog, open] = useState<ReactNode>();
  const form = useOpenForm("tool", [pack, ...pack.tools], ({ id }) => id);
  const { item, close } = form;
  const mayEdit = pack.may_edit.pack && pack.kind !== "built_in";
  const toolActions = (tool: Tool): ReactNode =>
    isWritten(pack.kind) &&
    pack.may_edit.tool_ids.includes(tool.id) && <ToolActions tool={tool} open={open} onEdit={form.open} />;
  return (
    <Page
      title={pack.name}
      description={pack.description}
      badges={<ServingBadges pack={pack} />}
      back={BACK}
      actions={mayEdit && <PackActions pack={pack} open={open} onEdit={form.open} />}
    >
      <PackStatus pack={pack} />
      {isAdmin && isServable(pack.kind) && <ServeSwitch pack={pack} />}
      <HeldTools pack={pack} />
      {pack.served && <ConnectPanel pack={pack} />}
      {pack.tools.length > 0 ? (
        <ToolBrowser tools={pack.tools} actionsFor={toolActions} />
      ) : (
        <Panel flush>
          <Empty icon={Wrench} title="This pack has no tools">
            {mayEdit && isWritten(pack.kind) && "Add one by hand, or import a file."}
          </Empty>
        </Panel>
      )}
      {dialog}
      {item && "tools" in item
        ? pack.connection && <EditPackDialog pack={pack} connection={pack.connection} onClose={close} />
        : form.isOpen && <ToolDialog pack={pack} tool={item} onClose={close} />}
    </Page>
  );
}

export function PackPage(): ReactNode {
  const { id = "" } = useParams();
  const query = usePack(id);
  if (query.data) return <PackView key={id} pack={query.data} />;
  return (
    <Page title="Pack" back={BACK}>
      <Loaded query={query}>{() => null}</Loaded>
    </Page>
  );
}
