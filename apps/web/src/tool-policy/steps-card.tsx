import { Badge, Group, Text, Tooltip } from "@mantine/core";
import { SIMULATION_STEPS } from "@rulebench/policy-core";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Panel } from "../ui/index.js";

export function StepsCard(): ReactNode {
  return (
    <Panel title="How a tool call is decided in a simulation">
      <Group component="ol" gap={6} m={0} p={0}>
        {SIMULATION_STEPS.map(({ step, label, description }, index) => (
          <Group component="li" key={step} gap={6}>
            {index > 0 && <ChevronRight size={14} color="var(--mantine-color-dimmed)" />}
            <Tooltip label={description} events={{ hover: true, focus: true, touch: true }}>
              <Badge
                size="lg"
                fz="xs"
                tabIndex={0}
                leftSection={index + 1}
                {...(step === "policy"
                  ? { variant: "filled", color: "brand", "aria-current": "step" }
                  : { color: "gray" })}
              >
                {label}
              </Badge>
            </Tooltip>
          </Group>
        ))}
      </Group>
      <Text size="xs" c="dimmed" mt="xs">
        The first step with an answer wins. Mocks come before all else, so a scenario that needs a particular
        answer can still mock a tool that is live here.
      </Text>
    </Panel>
  );
}
