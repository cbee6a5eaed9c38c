const UNITS: Readonly<Record<string, number>> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

export const DURATION = /^([1-9]\d{0,5}) ?([smhdSHD])$/;

/**
 * The milliseconds in `90s`, `15m`, `24h` or `30d`, or undefined for any other text. `1M` is none, since it could be a month.
 *
 * @example parseDuration("15m") // 900000
 */
export function parseDuration(text: string): number | undefined {
  const [, count, unit = ""] = DURATION.exec(text.trim()) ?? [];
  return count === undefined ? undefined : Number(count) * (UNITS[unit.toLowerCase()] as number);
}
