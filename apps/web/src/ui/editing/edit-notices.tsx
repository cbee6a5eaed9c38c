import { Alert, Group, Stack, Text } from "@mantine/core";
import { GitMerge, History } from "lucide-react";
import type { ReactNode } from "react";
import { ErrorAlert } from "../error-alert.js";
import { fieldName } from "../field-names.js";
import { BothVersions, valueInWords } from "./both-versions.js";
import { DiscardButton } from "./discarding.js";
import type { EditState } from "./use-edit.js";

/** Goes beside a form's Save: restored work, other people's changes, conflicts, and why a save failed. */
export function EditNotices({ edit, errorTitle }: { edit: EditState; errorTitle?: string }): ReactNode {
  const { conflicts, takenIn, labels } = edit;
  const nameOf = (field: string): string => fieldName(field, labels) || fieldName(field);
  return (
    <>
      {edit.isRestored && (
        <Alert role="status" color="blue" icon={<History />} p="xs">
          <Group justify="space-between" gap="xs">
            <Text size="sm">What you typed earlier is still here. It is not saved yet.</Text>
            <DiscardButton edit={edit} size="compact-sm">
              Start again
            </DiscardButton>
          </Group>
        </Alert>
      )}
      {conflicts.length + takenIn.length > 0 && (
        <Alert color="yellow" icon={<GitMerge />} p="sm" title="Someone else changed this meanwhile">
          <Stack gap="xs" mah="50dvh" style={{ overflowY: "auto" }}>
            <Text size="sm">
              {takenIn.length > 0 && `The form now has their ${takenIn.map(nameOf).join(", ")}. `}
              {conflicts.length > 0
                ? "Choose a version of what you both changed, and then save."
                : "Your own changes are still here, and not saved yet."}
            </Text>
            {conflicts.map(({ field, mine, theirs, keep }) => (
              <BothVersions
                key={field}
                name={nameOf(field)}
                mine={valueInWords(mine, labels)}
                theirs={valueInWords(theirs, labels)}
                onKeep={keep}
              />
            ))}
          </Stack>
        </Alert>
      )}
      <ErrorAlert error={edit.error} title={errorTitle} labels={labels} />
    </>
  );
}
