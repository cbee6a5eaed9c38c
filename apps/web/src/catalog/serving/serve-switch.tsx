import { Switch } from "@mantine/core";
import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, unwrap } from "../../api/index.js";
import { ErrorAlert, useAction } from "../../ui/index.js";
import type { Pack } from "../queries.js";

export function ServeSwitch({ pack: { id, served, revision } }: { pack: Pack }): ReactNode {
  const queryClient = useQueryClient();
  const serve = useAction({
    mutationFn: (served: boolean) =>
      unwrap(api.PATCH("/api/v1/packs/{id}", { params: { path: { id } }, body: { served, revision } })),
    onSettled: () => queryClient.invalidateQueries(),
  });
  return (
    <>
      <Switch
        label="Serve over MCP"
        description="Members with execute access call these tools from their own clients, under the tool rules. The pack's credentials stay on the server."
        checked={serve.isPending ? serve.variables : served}
        onChange={(event) => serve.isPending || serve.mutate(event.currentTarget.checked)}
      />
      <ErrorAlert error={serve.error} title="The switch was not saved" />
    </>
  );
}
