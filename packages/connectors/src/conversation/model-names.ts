const LONGEST_NAME = 64;

/** Gemini and OpenAI both take letters, digits, `_` and `-`, after a letter or `_`. */
const acceptable = (text: string): string =>
  text
    .replace(/[^\w-]+/g, "_")
    .replace(/^[\d-]/, "_$&")
    .slice(0, LONGEST_NAME);

/** Keys each tool by a name that a model can call. Tools that share a name get their pack's in front. */
export function byModelName<Tool extends { name: string; pack?: string }>(
  tools: readonly Tool[],
): Map<string, Tool> {
  const uses = new Map<string, number>();
  for (const { name } of tools) uses.set(name, (uses.get(name) ?? 0) + 1);

  const named = new Map<string, Tool>();
  for (const tool of tools) {
    const wanted = acceptable(
      uses.get(tool.name) !== 1 && tool.pack ? `${tool.pack}_${tool.name}` : tool.name,
    );
    let name = wanted;
    for (let count = 2; named.has(name); count++) name = `${wanted.slice(0, LONGEST_NAME - 6)}_${count}`;
    named.set(name, tool);
  }
  return named;
}
