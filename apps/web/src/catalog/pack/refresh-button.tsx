import { Button } from "@mantine/core";
import { useQueryClient } from "@tanstack/react-query";
import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { api, unwrap } from "../../api/index.js";
import { count, errorStatus, notifyFailure, notifySuccess, useAction } from "../../ui/index.js";
import type { PackWithTools, Tool } from "../queries.js";

function summary(before: readonly Tool[], after: readonly Tool[]): string {
  const earlier = new Set(before.map(({ id }) => id));
  const kept = after.filter(({ id }) => earlier.has(id)).length;
  return `Loaded ${count(after.length, "tool")}: ${after.length - kept} new, ${before.length - kept} removed.`;
}

export function RefreshButton({ pack }: { pack: PackWithTools }): ReactNode {
  const queryClient = useQueryClient();
  const refresh = useAction({
    mutationFn: () => unwrap(api.POST("/api/v1/packs/{id}/refresh", { params: { path: { id: pack.id } } })),
    onSuccess: ({ tools }) => notifySuccess(summary(pack.tools, tools)),
    onError(error) {
      // A failure of the pack's own source is stored with the pack, and its page shows it.
      if (errorStatus(error) !== 502) notifyFailure("The pack was not refreshed", error);
    },
    onSettled: () => queryClient.invalidateQueries(),
  });
  return (
    <Button leftSection={<RotateCw size={14} />} loading={refresh.isPending} onClick={() => refresh.mutate()}>
      Refresh
    </Button>
  );
}
