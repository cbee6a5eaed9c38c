import { Stack } from "@mantine/core";
import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { api, unwrap } from "../../api/index.js";
import { count, EditDialog, notifySuccess, RemovalDialog, useEdit } from "../../ui/index.js";
import { PackFields, usePackLabels } from "../pack-fields.js";
import type { Connection, PackWithTools, Tool } from "../queries.js";
import { RemovalWarning, RenameWarning } from "../rule-warnings.js";

interface Props {
  pack: PackWithTools;
  onClose: () => void;
}

export function EditPackDialog({ pack, connection, onClose }: Props & { connection: Connection }): ReactNode {
  const edit = useEdit({
    name: `pack.${pack.id}`,
    saved: { name: pack.name, description: pack.description, connection },
    revision: pack.revision,
    labels: usePackLabels(connection),
    save: (values, { revision }) =>
      unwrap(
        api.PATCH("/api/v1/packs/{id}", { params: { path: { id: pack.id } }, body: { ...values, revision } }),
      ),
    onSaved: onClose,
  });
  return (
    <EditDialog edit={edit} title={`Edit ${pack.name}`} confirmLabel="Save pack" size="lg" onClose={onClose}>
      <Stack gap="sm">
        <PackFields value={edit.values} onChange={edit.set} isSaved />
        <RenameWarning
          renames={pack.tools.map(({ name: tool }) => [
            { pack: pack.name, tool },
            { pack: edit.values.name.trim(), tool },
          ])}
        />
      </Stack>
    </EditDialog>
  );
}

export function RemovePackDialog({ pack, onClose }: Props): ReactNode {
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  async function remove(): Promise<void> {
    await unwrap(api.DELETE("/api/v1/packs/{id}", { params: { path: { id: pack.id } } }));
    await navigate("/catalog", { replace: true });
    queryClient.removeQueries({ queryKey: ["packs", pack.id] });
    notifySuccess(`Removed ${pack.name}.`);
  }
  return (
    <RemovalDialog
      title={`Remove ${pack.name}?`}
      confirmLabel="Remove pack"
      remove={remove}
      onClose={onClose}
    >
      The catalog and every agent lose its {count(pack.tool_count, "tool")}. Tool rules stay as they are. If
      you add the pack again its tools count as new, and each agent's Tool Policy page can move the old
      settings to them.
      <RemovalWarning pack={pack.name} tools={pack.tools.map(({ name }) => name)} />
    </RemovalDialog>
  );
}

export function RemoveToolDialog({ tool, onClose }: { tool: Tool; onClose: () => void }): ReactNode {
  return (
    <RemovalDialog
      title={`Remove ${tool.name}?`}
      confirmLabel="Remove tool"
      remove={() => unwrap(api.DELETE("/api/v1/tools/{id}", { params: { path: { id: tool.id } } }))}
      onClose={onClose}
    >
      The catalog and every agent lose this tool. Tool rules stay as they are.
      <RemovalWarning pack={tool.pack} tools={[tool.name]} />
    </RemovalDialog>
  );
}
