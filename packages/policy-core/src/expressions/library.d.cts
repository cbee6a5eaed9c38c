import type * as cel from "@marcbachmann/cel-js";

export function loadCel(): typeof cel;
