import { Stack, Text, Title } from "@mantine/core";
import { type ReactNode, useId } from "react";

export function FormSection({
  title,
  hint,
  children,
}: {
  title: string;
  hint: string;
  children: ReactNode;
}): ReactNode {
  const titleId = useId();
  return (
    <Stack
      role="group"
      aria-labelledby={titleId}
      gap={8}
      pt="md"
      style={{ borderTop: "1px solid var(--rb-border)" }}
    >
      <div>
        <Title order={3} id={titleId}>
          {title}
        </Title>
        <Text size="xs" c="dimmed">
          {hint}
        </Text>
      </div>
      {children}
    </Stack>
  );
}
