import { Button, Group } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { Check, X } from "lucide-react";
import { errorMessage, fieldProblems } from "./errors.js";
import { type FieldLabels, fieldName } from "./field-names.js";

export function notifySuccess(message: string): void {
  notifications.show({ message, color: "green", icon: <Check />, role: "status" });
}

/** For an action that has no place of its own to show a failure. Stays until it is dismissed. */
export function notifyFailure(title: string, error: unknown, labels?: FieldLabels): void {
  const problems = fieldProblems(error).map(({ path, message }) =>
    path ? `${fieldName(path, labels)}: ${message}` : message,
  );
  const message = problems.slice(0, 3).join(" ") || errorMessage(error);
  notifications.show({ title, message, color: "red", icon: <X />, autoClose: false });
}

/** For what was removed without a question: says so, and offers to put it back. */
export function notifyUndo(message: string, undo: () => unknown): void {
  let isUndone = false;
  async function undoOnce(): Promise<void> {
    if (isUndone) return;
    isUndone = true;
    notifications.hide(id);
    try {
      await undo();
    } catch (error) {
      notifyFailure("It could not be undone", error);
    }
  }
  const id = notifications.show({
    role: "status",
    autoClose: 12_000,
    message: (
      <Group justify="space-between" gap="xs" wrap="nowrap" style={{ overflowWrap: "anywhere" }}>
        {message}
        <Button variant="default" size="compact-sm" flex="none" onClick={undoOnce}>
          Undo
        </Button>
      </Group>
    ),
  });
}
