/** `["rules", 2, "x.y"]` reads `rules[2]["x.y"]`, as paths do in conditions. */
export function fieldPath(steps: readonly (string | number)[]): string {
  return steps
    .map((step) =>
      typeof step === "string" && /^[\w$-]+$/.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`,
    )
    .join("")
    .replace(/^\./, "");
}
