import type { ClassifierOptions } from "./classifiers.js";

/** Options for several walks of one call, under which each classifier still runs, and is heard, once. */
export function sharedBetweenWalks(options: ClassifierOptions = {}): ClassifierOptions {
  const { classify, onAnswer } = options;
  if (!classify) return options;
  const asked = new Map<string, unknown>();
  const heard = new Set<string>();
  return {
    ...options,
    classify(request) {
      const { signal: _, ...question } = request;
      const key = JSON.stringify(question);
      if (!asked.has(key)) asked.set(key, classify(request));
      return asked.get(key);
    },
    onAnswer(answer) {
      const key = JSON.stringify(answer);
      if (!heard.has(key)) onAnswer?.(answer);
      heard.add(key);
    },
  };
}
