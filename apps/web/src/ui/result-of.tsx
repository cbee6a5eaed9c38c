import { Alert, Group, Stack, Text } from "@mantine/core";
import { History } from "lucide-react";
import type { ReactNode } from "react";
import { StatusBadge } from "./badges.js";
import { sameValue } from "./same-value.js";

/** For a result that is one cell or one figure. A larger one goes in a `ResultOf`. */
export function OutOfDateBadge(): ReactNode {
  return (
    <StatusBadge tone="warning" icon={History}>
      Out of date
    </StatusBadge>
  );
}

export interface ResultOfProps {
  /** All that the result depends on, as it is on screen now. */
  input: unknown;
  /** The same, as it was when the result was asked for. */
  madeFrom: unknown;
  /** What to say when they differ: "The call or the rules have changed. Evaluate it again." */
  whenChanged: string;
  /** A button that brings the result up to date, unless the page has one in sight. */
  action?: ReactNode;
  children: ReactNode;
}

/**
 * A result that stays on screen while its input can change. It belongs to the input beside it, or is marked as out
 * of date. (A query whose key holds the whole input needs none of this.) Add the page to `test/every-page/results.ts`.
 */
export function ResultOf({ input, madeFrom, whenChanged, action, children }: ResultOfProps): ReactNode {
  const outOfDate = !sameValue(input, madeFrom);
  return (
    <Stack gap="sm" miw={0}>
      {outOfDate && (
        <Alert role="status" color="yellow" icon={<History />} p="xs">
          <Group justify="space-between" gap="xs">
            <Text size="sm" flex="1 1 200px">
              <b>Out of date.</b> {whenChanged}
            </Text>
            {action}
          </Group>
        </Alert>
      )}
      <Stack gap="sm" style={outOfDate ? { filter: "grayscale(1)" } : undefined}>
        {children}
      </Stack>
    </Stack>
  );
}
