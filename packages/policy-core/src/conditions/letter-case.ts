const keepCase = (text: string): string => text;

// A sigma is lowered by its place in a word, which would make a part of a text differ from the whole.
export const foldCase = (text: string): string => text.toLowerCase().replaceAll("ς", "σ");

export const caseFolder = (ignoreCase: boolean): ((text: string) => string) =>
  ignoreCase ? foldCase : keepCase;
