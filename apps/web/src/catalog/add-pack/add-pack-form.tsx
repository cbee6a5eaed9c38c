import { Button, Group, Stack } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { api, unwrap } from "../../api/index.js";
import { DiscardButton, EditNotices, Panel, useEdit } from "../../ui/index.js";
import { type ToolFileContents, ToolFileInput } from "../import/tool-file-input.js";
import { type PackDraft, PackFields, usePackLabels } from "../pack-fields.js";
import { packLink } from "../queries.js";
import type { Way } from "./ways.js";

/** Fills what is still blank from what an OpenAPI file says of itself. */
function filledFrom(
  { title = "", base_url = "", secret_header }: ToolFileContents,
  draft: PackDraft,
): PackDraft {
  const { connection } = draft;
  if (connection.kind !== "custom_api") return draft;
  return {
    ...draft,
    name: draft.name || (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-"),
    connection: {
      ...connection,
      base_url: connection.base_url || base_url,
      secret_header: connection.secret_header ?? secret_header,
    },
  };
}

export function AddPackForm({ way }: { way: Way }): ReactNode {
  const navigate = useNavigate();
  const [contents, setContents] = useState<ToolFileContents>();
  const edit = useEdit({
    name: `new-pack.${way.id}`,
    saved: { name: "", description: "", connection: way.connection },
    save: (draft) => unwrap(api.POST("/api/v1/packs", { body: { ...draft, tools: contents?.tools } })),
    onSaved: ({ id }) => navigate(packLink(id), { replace: true }),
  });
  const labels = usePackLabels(edit.values.connection);

  function read(next: ToolFileContents | undefined): void {
    setContents(next);
    if (next) edit.set((current) => filledFrom(next, current));
  }

  return (
    <form
      style={{ maxWidth: 640 }}
      onSubmit={(event) => {
        event.preventDefault();
        edit.submit();
      }}
    >
      <Panel>
        <Stack gap="sm">
          {way.file && <ToolFileInput format={way.file} onRead={read} />}
          <PackFields key={edit.fieldsKey} value={edit.values} onChange={edit.set} />
          <EditNotices edit={{ ...edit, labels }} errorTitle="The pack was not added" />
          <Group justify="flex-end" gap="xs" mt="xs">
            <DiscardButton edit={edit} onDiscarded={() => navigate("/catalog")}>
              Cancel
            </DiscardButton>
            <Button type="submit" loading={edit.isPending} disabled={way.file && !contents}>
              Add pack
            </Button>
          </Group>
        </Stack>
      </Panel>
    </form>
  );
}
