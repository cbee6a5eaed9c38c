import { Modal, NumberInput, Stack, Textarea } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, unwrap } from "../api/index.js";
import { EditDialog, Loaded, notifySuccess, useEdit } from "../ui/index.js";
import type { HistorySettings } from "./queries.js";

const TITLE = "Tool History settings";
const LABELS = { retention_days: "Days to keep calls", masked_paths: "Masked paths" };

export function SettingsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const settings = useQuery({
    queryKey: ["tool-history-settings"],
    queryFn: () => unwrap(api.GET("/api/v1/tool-history-settings")),
    // The form starts from what is saved now, never from an earlier visit.
    gcTime: 0,
  });
  if (settings.data) return <SettingsForm saved={settings.data} onClose={onClose} />;
  return (
    <Modal opened title={TITLE} onClose={onClose}>
      <Loaded query={settings}>{() => null}</Loaded>
    </Modal>
  );
}

function SettingsForm({ saved, onClose }: { saved: HistorySettings; onClose: () => void }): ReactNode {
  const edit = useEdit({
    name: "tool-history-settings",
    saved: { retention_days: saved.retention_days ?? "", masked_paths: saved.masked_paths.join("\n") },
    revision: saved.revision,
    labels: LABELS,
    save({ retention_days: days, masked_paths: lines }, { revision }) {
      const masked_paths = lines.split("\n").flatMap((line) => line.trim() || []);
      const body = { revision, retention_days: days === "" ? null : Number(days), masked_paths };
      return unwrap(api.PUT("/api/v1/tool-history-settings", { body }));
    },
    onSaved() {
      notifySuccess("Settings saved");
      onClose();
    },
  });

  return (
    <EditDialog title={TITLE} confirmLabel="Save" edit={edit} onClose={onClose}>
      <Stack>
        <NumberInput
          label={LABELS.retention_days}
          description="Older calls are deleted for good, within about an hour. Leave it empty to keep them all."
          placeholder="No limit"
          allowDecimal={false}
          allowNegative={false}
          hideControls
          {...edit.field("retention_days")}
        />
        <Textarea
          label={LABELS.masked_paths}
          description="One path a line. From now on their values are not stored. Secrets and card numbers are always masked."
          placeholder={"card.number\npassengers[*].dob"}
          rows={5}
          spellCheck={false}
          styles={{ input: { fontFamily: "var(--mantine-font-family-monospace)" } }}
          {...edit.field("masked_paths")}
        />
      </Stack>
    </EditDialog>
  );
}
