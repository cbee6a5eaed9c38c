/** ISO 8601 as milliseconds, or NaN. With no offset it is UTC, so that a file gives the same answers on every machine. */
export function parseTime(time: unknown): number {
  const parts =
    typeof time === "string" && /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+) ?(Z|[+-][\d:]+)?)?$/i.exec(time.trim());
  return parts ? Date.parse(`${parts[1]}T${parts[2] ?? "00:00"}${parts[3] ?? "Z"}`) : Number.NaN;
}
