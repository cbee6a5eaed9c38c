import { readFileSync } from "node:fs";

/** The text of each fenced block of one language in a page, named from the checkout's root. */
export function codeBlocks(page, language) {
  const text = readFileSync(new URL(`../../${page}`, import.meta.url), "utf8");
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);
}
