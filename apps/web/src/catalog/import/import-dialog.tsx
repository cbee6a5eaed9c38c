import { Checkbox, Stack } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { api, unwrap } from "../../api/index.js";
import { ConfirmDialog, count, notifySuccess, useChange } from "../../ui/index.js";
import type { Pack } from "../queries.js";
import { type ToolFileContents, ToolFileInput } from "./tool-file-input.js";

export function ImportDialog({ pack, onClose }: { pack: Pack; onClose: () => void }): ReactNode {
  const [contents, setContents] = useState<ToolFileContents>();
  const [removeMissing, setRemoveMissing] = useState(false);
  const body = { tools: contents?.tools ?? [], remove_missing: removeMissing };
  const save = useChange(
    () => unwrap(api.POST("/api/v1/packs/{id}/import", { params: { path: { id: pack.id } }, body })),
    () => {
      notifySuccess(`Imported ${count(body.tools.length, "tool")}.`);
      onClose();
    },
  );
  return (
    <ConfirmDialog
      title={`Import tools into ${pack.name}`}
      confirmLabel="Import"
      size="lg"
      disabled={body.tools.length === 0}
      loading={save.isPending}
      error={save.error}
      onConfirm={save.mutate}
      onClose={onClose}
    >
      <Stack gap="sm">
        A tool that the pack already has is updated, and keeps its name and its settings.
        <ToolFileInput format={pack.kind === "custom_api" ? "openapi" : "tool_list"} onRead={setContents} />
        <Checkbox
          label="Remove the tools that are not in this file"
          checked={removeMissing}
          onChange={(event) => setRemoveMissing(event.currentTarget.checked)}
        />
      </Stack>
    </ConfirmDialog>
  );
}
