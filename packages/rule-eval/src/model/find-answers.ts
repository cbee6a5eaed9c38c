const STARTS_THINKING = /^\s*(<(think|thinking|thought|reasoning)>|\[THINK\]|<\|channel\|>analysis)/i;
const ENDS_THINKING = /<\/(think|thinking|thought|reasoning)>|\[\/THINK\]|<\|channel\|>final/i;
const STARTS_OBJECT = /\{\s*"/;
const STRING_OR_BRACE = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}]/g;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The object that the text starts with, up to its closing brace. */
function leadingObject(text: string): string | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACE)) {
    if (token === "{") depth++;
    if (token === "}" && --depth === 0) return text.slice(0, index + 1);
  }
  return undefined;
}

/**
 * The JSON objects of a reply, and its text, both without the model's thinking. Thinking may have no opening
 * tag, since some chat templates put that in the prompt.
 */
export function findAnswers(reply: string): { text: string; answers: unknown[] } {
  const marks = new RegExp(`${STARTS_OBJECT.source}|${ENDS_THINKING.source}`, "gi");
  let answers: unknown[] = [];
  let thinkingEnd = 0;
  /** What lies within a broken object is a part of it, and no answer. */
  let brokenUntil = 0;
  for (let mark = marks.exec(reply); mark; mark = marks.exec(reply)) {
    if (!STARTS_OBJECT.test(mark[0])) {
      if (thinkingEnd === 0) [answers, thinkingEnd, brokenUntil] = [[], marks.lastIndex, 0];
    } else if (mark.index >= brokenUntil) {
      const source = leadingObject(reply.slice(mark.index));
      const value = parseJson(source ?? "");
      const end = mark.index + (source?.length ?? Infinity);
      if (value === undefined) {
        brokenUntil = end;
      } else {
        answers.push(value);
        marks.lastIndex = end;
      }
    }
  }
  const isStillThinking = thinkingEnd === 0 && STARTS_THINKING.test(reply);
  return { text: reply.slice(thinkingEnd), answers: isStillThinking ? [] : answers };
}
