import { Group, Stack, Text, Tooltip, UnstyledButton } from "@mantine/core";
import type { ReactNode } from "react";
import { EFFECT_LOOKS } from "../ui/index.js";
import classes from "./decisions-chart.module.css";
import type { Summary } from "./queries.js";

const EFFECTS = ["allow", "ask", "block"] as const;
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

type Bucket = Summary["buckets"][number];

export interface DecisionsChartProps {
  summary: Summary;
  onZoom: (since: string, until: string) => void;
}

/** Decisions over time. Choosing a bar narrows the page to its period. */
export function DecisionsChart({
  summary: { buckets, bucket_seconds },
  onZoom,
}: DecisionsChartProps): ReactNode {
  const totalOf = ({ allow, ask, block }: Bucket): number => allow + ask + block;
  const endOf = ({ start }: Bucket): Date => new Date(Date.parse(start) + bucket_seconds * 1000);
  const tallest = Math.max(1, ...buckets.map(totalOf));
  const [first, last] = [buckets[0], buckets.at(-1)];

  return (
    <Stack gap={6}>
      <Group gap="lg">
        {EFFECTS.map((effect) => (
          <Group key={effect} gap={6}>
            <span className={`${classes.swatch} ${classes[effect]}`} />
            <Text size="sm">
              <b>{buckets.reduce((sum, bucket) => sum + bucket[effect], 0).toLocaleString()}</b>{" "}
              {EFFECT_LOOKS[effect].decided}
            </Text>
          </Group>
        ))}
      </Group>
      <div className={classes.bars}>
        {buckets.map((bucket) => {
          if (totalOf(bucket) === 0) return <span key={bucket.start} className={classes.bar} />;
          const present = EFFECTS.filter((effect) => bucket[effect] > 0);
          const counts = present.map(
            (effect) => `${EFFECT_LOOKS[effect].decided} ${bucket[effect].toLocaleString()}`,
          );
          const label = `${MOMENT.formatRange(new Date(bucket.start), endOf(bucket))}: ${counts.join(", ")}`;
          return (
            <Tooltip key={bucket.start} label={label} events={{ hover: true, focus: true, touch: false }}>
              <UnstyledButton
                className={classes.bar}
                aria-label={label}
                onClick={() => onZoom(bucket.start, endOf(bucket).toISOString())}
              >
                {present.map((effect) => (
                  <span
                    key={effect}
                    className={`${classes.part} ${classes[effect]}`}
                    style={{ height: `${(bucket[effect] / tallest) * 100}%` }}
                  />
                ))}
              </UnstyledButton>
            </Tooltip>
          );
        })}
      </div>
      {first && last && (
        <Group justify="space-between" fz="xs" c="dimmed">
          <span>{MOMENT.format(new Date(first.start))}</span>
          <span>{MOMENT.format(endOf(last))}</span>
        </Group>
      )}
    </Stack>
  );
}
