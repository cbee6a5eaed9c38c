import { useWindowEvent } from "@mantine/hooks";
import type { ReactNode } from "react";
import { useBlocker } from "react-router";
import { ConfirmDialog } from "./confirm-dialog.js";

/** Asks before the person leaves the page. A change of filters in the URL is not leaving. One to a page. */
export function UnsavedChangesGuard({ when }: { when: boolean }): ReactNode {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) => when && currentLocation.pathname !== nextLocation.pathname,
  );
  useWindowEvent("beforeunload", (event) => {
    if (when) event.preventDefault();
  });
  if (blocker.state !== "blocked") return null;
  return (
    <ConfirmDialog
      title="Leave without saving?"
      confirmLabel="Leave"
      cancelLabel="Stay"
      danger
      onConfirm={blocker.proceed}
      onClose={blocker.reset}
    >
      Your changes on this page are not saved, and will be lost if you leave.
    </ConfirmDialog>
  );
}
