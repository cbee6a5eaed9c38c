import { Button, Group, Modal, Stack, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { CopyTextButton } from "../ui/index.js";

interface SecretDialogProps {
  title: string;
  label: string;
  secret: string;
  onClose: () => void;
  children: ReactNode;
}

/** Shows a key or a link that cannot be shown again. */
export function SecretDialog({ title, label, secret, onClose, children }: SecretDialogProps): ReactNode {
  return (
    <Modal opened title={title} size="lg" onClose={onClose} closeOnClickOutside={false}>
      <Stack>
        <Text size="sm">{children}</Text>
        <Group gap="xs" align="flex-end">
          <TextInput
            flex={1}
            label={label}
            readOnly
            data-autofocus
            value={secret}
            styles={{ input: { fontFamily: "var(--mantine-font-family-monospace)" } }}
            onFocus={(event) => event.currentTarget.select()}
          />
          <CopyTextButton text={secret}>Copy</CopyTextButton>
        </Group>
        <Button ml="auto" onClick={onClose}>
          Done
        </Button>
      </Stack>
    </Modal>
  );
}
