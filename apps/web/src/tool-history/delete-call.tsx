import { Button } from "@mantine/core";
import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, unwrap } from "../api/index.js";
import { notifySuccess, RemovalDialog } from "../ui/index.js";

export function DeleteCall({ id, onDeleted }: { id: string; onDeleted: () => void }): ReactNode {
  const [asking, setAsking] = useState(false);

  async function remove(): Promise<void> {
    await unwrap(api.DELETE("/api/v1/tool-calls/{id}", { params: { path: { id } } }));
    notifySuccess("Call deleted");
    onDeleted();
  }

  return (
    <>
      <Button size="xs" variant="default" leftSection={<Trash2 size={14} />} onClick={() => setAsking(true)}>
        Delete
      </Button>
      {asking && (
        <RemovalDialog
          title="Delete this call?"
          confirmLabel="Delete call"
          remove={remove}
          onClose={() => setAsking(false)}
        >
          It leaves Tool History for good, with its outcome. Tests and mocks that were made from it stay.
        </RemovalDialog>
      )}
    </>
  );
}
