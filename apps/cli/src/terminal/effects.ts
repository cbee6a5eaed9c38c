import type { Effect } from "@rulebench/policy-core";
import { paint, type Style } from "./colour.js";

const LABELS: Readonly<Record<Effect, string>> = {
  allow: "Allowed",
  block: "Blocked",
  ask: "Needs approval",
};
const STYLES: Readonly<Record<Effect, Style>> = { allow: "green", block: "red", ask: "yellow" };

/** Text in the effect's colour: by default, what the effect means for a call. */
export function paintEffect(effect: Effect, text: string = LABELS[effect]): string {
  return paint(STYLES[effect], text);
}
