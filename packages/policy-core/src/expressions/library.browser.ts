// Stands in for library.cjs where source is served to a browser, which has no `require`.
import * as cel from "@marcbachmann/cel-js";

export const loadCel = (): typeof cel => cel;
