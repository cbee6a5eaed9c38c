import { Button, Group, Stack } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import { api, unwrap } from "../../api/index.js";
import { ErrorAlert, Panel, useChange } from "../../ui/index.js";
import { type ToolFileContents, ToolFileInput } from "../import/tool-file-input.js";
import { type PackDraft, PackFields } from "../pack-fields.js";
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
  const [draft, setDraft] = useState<PackDraft>({ name: "", description: "", connection: way.connection });
  const [contents, setContents] = useState<ToolFileContents>();
  const add = useChange(
    () => unwrap(api.POST("/api/v1/packs", { body: { ...draft, tools: contents?.tools } })),
    ({ id }) => void navigate(packLink(id), { replace: true }),
  );

  function read(next: ToolFileContents | undefined): void {
    setContents(next);
    if (next) setDraft((current) => filledFrom(next, current));
  }

  return (
    <form
      style={{ maxWidth: 640 }}
      onSubmit={(event) => {
        event.preventDefault();
        add.mutate();
      }}
    >
      <Panel>
        <Stack gap="sm">
          {way.file && <ToolFileInput format={way.file} onRead={read} />}
          <PackFields value={draft} onChange={setDraft} />
          <ErrorAlert error={add.error} title="The pack was not added" />
          <Group justify="flex-end" gap="xs" mt="xs">
            <Button component={Link} to="/catalog" variant="default">
              Cancel
            </Button>
            <Button type="submit" loading={add.isPending} disabled={way.file && !contents}>
              Add pack
            </Button>
          </Group>
        </Stack>
      </Panel>
    </form>
  );
}
