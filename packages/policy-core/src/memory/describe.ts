import type { ConditionTrace } from "../schemas/decision.js";

export const formatAmount = (amount: number): string =>
  amount.toLocaleString("en-US", { maximumFractionDigits: 6 });

/**
 * Where a remembered value came from, as the heading of the calls in `from`. Undefined if the trace does not say.
 *
 * @example describeRemembered(condition) // "2,250 in the last 24 h, from these 5 calls"
 */
export function describeRemembered({
  found,
  from,
}: Pick<ConditionTrace, "found" | "from">): string | undefined {
  if (!from) return undefined;
  const { within, this_call, count, calls } = from;
  const all = count + (this_call === undefined ? 0 : 1);
  const total = typeof found === "number" ? formatAmount(found) : "";
  const window = within ? `in the last ${within.replace(/\D+$/, " $&")}` : "";
  const several = `${count > calls.length ? "" : "these "}${all.toLocaleString("en-US")} calls`;
  const one = count === 0 ? "this call" : "one earlier call";
  const source = all === 0 ? "no call" : all === 1 ? one : several;
  return [`${total} ${window}`.trim(), `from ${source}`].filter(Boolean).join(", ");
}
