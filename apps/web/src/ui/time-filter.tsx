import { Select } from "@mantine/core";
import type { ReactNode } from "react";
import { TimeInput } from "./time-input.js";

const HOUR = 60 * 60 * 1000;

const PERIODS = [
  { value: "1h", label: "Last hour", milliseconds: HOUR },
  { value: "24h", label: "Last 24 hours", milliseconds: 24 * HOUR },
  { value: "7d", label: "Last 7 days", milliseconds: 7 * 24 * HOUR },
  { value: "30d", label: "Last 30 days", milliseconds: 30 * 24 * HOUR },
  { value: "all", label: "All time" },
  { value: "custom", label: "Between…" },
];

type Period = Record<"period" | "since" | "until", string>;

/** Work it out at each fetch, so that "the last hour" moves on with the clock. */
export function timesOf({
  period,
  since,
  until,
}: Period): Partial<Record<"since" | "until", string | undefined>> {
  if (period === "custom") return { since: since || undefined, until: until || undefined };
  const length = PERIODS.find(({ value }) => value === period)?.milliseconds;
  return length ? { since: new Date(Date.now() - length).toISOString() } : {};
}

export interface TimeFilterProps {
  value: Period;
  onChange: (changes: Partial<Record<keyof Period, string | null>>) => void;
}

/** For a row of filters: a recent period, or two times. */
export function TimeFilter({ value: { period, since, until }, onChange }: TimeFilterProps): ReactNode {
  return (
    <>
      <Select
        label="Time"
        flex="1 1 140px"
        maw={{ sm: 170 }}
        data={PERIODS.map(({ value, label }) => ({ value, label }))}
        value={period}
        onChange={(period) => onChange({ period, since: null, until: null })}
      />
      {period === "custom" && (
        <>
          <TimeInput label="From" value={since} onChange={(since) => onChange({ since })} />
          <TimeInput label="Until" value={until} onChange={(until) => onChange({ until })} />
        </>
      )}
    </>
  );
}
