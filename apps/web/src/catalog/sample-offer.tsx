import { Button, Group, Paper, Stack, Text, ThemeIcon } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { api, unwrap, useMe } from "../api/index.js";
import { ErrorAlert, notifySuccess, useChange } from "../ui/index.js";

/** Offers an admin the sample while the workspace is empty. */
export function SampleOffer(): ReactNode {
  const { data } = useQuery({
    queryKey: ["sample"],
    queryFn: () => unwrap(api.GET("/api/v1/sample")),
    enabled: useMe().role === "admin",
  });
  const load = useChange(
    () => unwrap(api.POST("/api/v1/sample")),
    () => notifySuccess("The sample is loaded. In the Simulator, try Maya with refund_order."),
  );
  if (!data?.can_load) return null;
  return (
    <Paper component="section" aria-label="Sample workspace" withBorder p="md" bg="var(--rb-subtle)">
      <Stack gap="sm">
        <Group gap="sm">
          <ThemeIcon variant="light" size="lg">
            <Sparkles />
          </ThemeIcon>
          <Stack gap={0} flex="1 1 280px">
            <Text size="sm" fw={600}>
              Look around with a sample
            </Text>
            <Text size="sm" c="dimmed">
              Fill this workspace with a made-up support team: its members, groups, tools, agent and rules.
            </Text>
          </Stack>
          <Button variant="default" loading={load.isPending} onClick={() => load.mutate()}>
            Load the sample
          </Button>
        </Group>
        <ErrorAlert error={load.error} title="The sample was not loaded" />
      </Stack>
    </Paper>
  );
}
