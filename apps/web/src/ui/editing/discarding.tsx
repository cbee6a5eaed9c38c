import { Button, type ButtonProps } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { ConfirmDialog } from "../confirm-dialog.js";
import type { EditState } from "./use-edit.js";

type Discardable = Pick<EditState, "isChanged" | "discard">;

/** For Escape, Cancel and the like: `discard` asks first if there is typed work. Render `question`. */
export function useDiscarding(
  edit: Discardable,
  onDiscarded?: () => void,
): { discard: () => void; question: ReactNode } {
  const [isAsking, setIsAsking] = useState(false);
  function discardNow(): void {
    setIsAsking(false);
    edit.discard();
    onDiscarded?.();
  }
  return {
    discard: () => (edit.isChanged ? setIsAsking(true) : discardNow()),
    question: isAsking && (
      <ConfirmDialog
        title="Discard what you typed?"
        confirmLabel="Discard"
        cancelLabel="Keep editing"
        danger
        onConfirm={discardNow}
        onClose={() => setIsAsking(false)}
      >
        This form has changes that are not saved.
      </ConfirmDialog>
    ),
  };
}

interface DiscardButtonProps extends ButtonProps {
  edit: Discardable;
  onDiscarded?: () => void;
}

/** Throws a form's changes away, after asking. */
export function DiscardButton({ edit, onDiscarded, ...button }: DiscardButtonProps): ReactNode {
  const { discard, question } = useDiscarding(edit, onDiscarded);
  return (
    <>
      <Button variant="default" {...button} onClick={discard} />
      {question}
    </>
  );
}
