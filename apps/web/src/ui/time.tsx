import type { ReactNode } from "react";

const RELATIVE = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const EXACT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

function relative(date: Date): string {
  const minutes = Math.round((date.getTime() - Date.now()) / 60_000);
  const distance = Math.abs(minutes);
  if (distance < 1) return "just now";
  if (distance < 60) return RELATIVE.format(minutes, "minute");
  if (distance < 24 * 60) return RELATIVE.format(Math.round(minutes / 60), "hour");
  if (distance <= 7 * 24 * 60) return RELATIVE.format(Math.round(minutes / (24 * 60)), "day");
  return DAY.format(date);
}

/** "5 minutes ago", with the exact local time on hover; or the exact time itself, for logs. */
export function Time({ value, exact = false }: { value: string | Date; exact?: boolean }): ReactNode {
  const date = new Date(value);
  return (
    <time
      dateTime={date.toISOString()}
      title={exact ? relative(date) : EXACT.format(date)}
      style={{ whiteSpace: "nowrap", fontVariantNumeric: "tabular-nums" }}
    >
      {exact ? EXACT.format(date) : relative(date)}
    </time>
  );
}
