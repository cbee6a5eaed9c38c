import { Alert, Button, Group, Stack, Title } from "@mantine/core";
import { useQueryClient } from "@tanstack/react-query";
import { Hand, Pencil, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, unwrap, useMe } from "../../api/index.js";
import {
  count,
  notifyFailure,
  notifySuccess,
  Panel,
  StatusBadge,
  useAction,
  VisibleText,
} from "../../ui/index.js";
import type { PackWithTools } from "../queries.js";
import { type HeldTool, ToolDifference } from "./tool-difference.js";

const AT_A_TIME = 25;

export function HeldTools({ pack }: { pack: PackWithTools }): ReactNode {
  const isAdmin = useMe().role === "admin";
  const held = pack.tools.filter((tool): tool is HeldTool => tool.held !== undefined);
  if (held.length === 0) return null;
  if (isAdmin) return <Review packId={pack.id} held={held} />;
  return (
    <Alert
      color="yellow"
      icon={<Hand />}
      p="sm"
      role="note"
      title={`${count(held.length, "tool")} held back`}
    >
      Clients cannot use a tool that is new or has changed until an admin accepts it.
    </Alert>
  );
}

function Review({ packId, held }: { packId: string; held: readonly HeldTool[] }): ReactNode {
  const queryClient = useQueryClient();
  // The pack is read again in the background, which must not swap what an admin has read and is about to accept.
  const [seen, setSeen] = useState(held);
  const hashes = new Map(held.map((tool) => [tool.id, tool.held.hash]));
  const waiting = seen.filter(({ id }) => hashes.has(id));
  if (waiting.length === 0) setSeen(held);
  const isBehind = waiting.filter((tool) => hashes.get(tool.id) === tool.held.hash).length < held.length;
  const [most, setMost] = useState(AT_A_TIME);
  const shown = waiting.slice(0, most);

  const accept = useAction({
    mutationFn: (tools: readonly HeldTool[]) =>
      unwrap(
        api.POST("/api/v1/packs/{id}/accept", {
          params: { path: { id: packId } },
          body: { tools: tools.map(({ id, held }) => ({ id, hash: held.hash })) },
        }),
      ),
    onSuccess: (_pack, tools) => notifySuccess(`Accepted ${count(tools.length, "tool")}.`),
    onError: (error) => notifyFailure("Nothing was accepted", error),
    onSettled: () => queryClient.invalidateQueries(),
  });
  const acceptButton = (tools: readonly HeldTool[]) => ({
    size: "xs",
    loading: accept.isPending && tools.every((tool) => accept.variables.includes(tool)),
    onClick: () => accept.mutate(tools),
  });

  return (
    <Panel
      title="Held back"
      description="A model reads a tool's definition as it would an instruction, so clients cannot use these until you accept them."
      actions={
        shown.length > 1 && (
          <Button {...acceptButton(shown)}>
            {shown.length < held.length ? `Accept these ${shown.length}` : "Accept all"}
          </Button>
        )
      }
    >
      <Stack>
        {isBehind && (
          <Alert color="yellow" icon={<Hand />} p="sm" title="The tools have changed again">
            <Group justify="space-between" gap="xs">
              What is shown here is no longer the latest.
              <Button variant="default" size="xs" onClick={() => setSeen(held)}>
                Show the latest
              </Button>
            </Group>
          </Alert>
        )}
        {shown.map((tool) => (
          <Stack key={tool.id} component="article" aria-label={tool.name} gap={6}>
            <Group gap="xs">
              <Title order={3} ff="monospace" miw={0}>
                <VisibleText>{tool.name}</VisibleText>
              </Title>
              <StatusBadge tone="info" icon={tool.held.before ? Pencil : Plus}>
                {tool.held.before ? "Changed" : "New"}
              </StatusBadge>
              <Button
                variant="default"
                ml="auto"
                aria-label={`Accept ${tool.name}`}
                {...acceptButton([tool])}
              >
                Accept
              </Button>
            </Group>
            <ToolDifference tool={tool} />
          </Stack>
        ))}
        {waiting.length > shown.length && (
          <Button variant="subtle" size="xs" onClick={() => setMost(most + AT_A_TIME)}>
            Show more ({(waiting.length - shown.length).toLocaleString("en")} left)
          </Button>
        )}
      </Stack>
    </Panel>
  );
}
