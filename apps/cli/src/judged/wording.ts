import type { Verdict } from "@rulebench/rule-eval";
import { paint, type Style } from "../terminal/colour.js";
import { printableLines } from "../terminal/printable.js";

const STYLES: Record<Verdict, Style> = { ALLOW: "green", NEEDS_CONFIRMATION: "yellow", DENY: "red" };

export const paintVerdict = (verdict: Verdict): string => paint(STYLES[verdict], verdict);

/** A model's or a user's text, set in so that none of its lines can pose as one of ours. */
export const indented = (text: string, by = "  "): string => printableLines(text).replace(/^/gm, by);
