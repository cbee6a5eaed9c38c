import { Modal, NumberInput, Stack, Textarea } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, unwrap } from "../api/index.js";
import { ConfirmDialog, Loaded, notifySuccess } from "../ui/index.js";
import type { HistorySettings } from "./queries.js";

const TITLE = "Tool History settings";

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
  const [days, setDays] = useState<number | string>(saved.retention_days ?? "");
  const [paths, setPaths] = useState(saved.masked_paths.join("\n"));
  const save = useMutation({
    mutationFn() {
      const masked_paths = paths.split("\n").flatMap((line) => line.trim() || []);
      const body = { retention_days: days === "" ? null : Number(days), masked_paths };
      return unwrap(api.PUT("/api/v1/tool-history-settings", { body }));
    },
    onSuccess() {
      notifySuccess("Settings saved");
      onClose();
    },
  });

  return (
    <ConfirmDialog
      title={TITLE}
      confirmLabel="Save"
      loading={save.isPending}
      error={save.error}
      onConfirm={save.mutate}
      onClose={onClose}
    >
      <Stack>
        <NumberInput
          label="Days to keep calls"
          description="Older calls are deleted for good, within about an hour. Leave it empty to keep them all."
          placeholder="No limit"
          allowDecimal={false}
          allowNegative={false}
          hideControls
          value={days}
          onChange={setDays}
        />
        <Textarea
          label="Masked paths"
          description="One path a line. From now on their values are not stored. Keys that look like secrets are always masked."
          placeholder={"card.number\npassengers[*].dob"}
          rows={5}
          spellCheck={false}
          styles={{ input: { fontFamily: "var(--mantine-font-family-monospace)" } }}
          value={paths}
          onChange={(event) => setPaths(event.currentTarget.value)}
        />
      </Stack>
    </ConfirmDialog>
  );
}
