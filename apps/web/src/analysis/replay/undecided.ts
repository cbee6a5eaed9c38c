import type { ReplayReport } from "@rulebench/policy-core/analysis";

/** Why some calls could not be decided, such as "2 with a masked value". */
export function undecidedCauses({ undecided }: ReplayReport): string {
  const causes: [number, string][] = [
    [undecided.masked, "a masked value"],
    [undecided.no_answer, "no recorded classifier answer"],
    [undecided.not_recorded ?? 0, "an earlier result or message that was not recorded"],
    [undecided.refused, "a pack that the catalog refuses"],
  ];
  return causes
    .filter(([amount]) => amount > 0)
    .map(([amount, cause]) => `${amount.toLocaleString("en")} with ${cause}`)
    .join(", ");
}
