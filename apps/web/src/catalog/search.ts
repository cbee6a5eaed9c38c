/** Whether each word of a search is somewhere in the texts, in any letter case. */
export function matchesSearch(search: string, texts: readonly string[]): boolean {
  const text = texts.join("\n").toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}
