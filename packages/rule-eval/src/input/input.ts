const MARK = Symbol.for("rulebench.judge-input-error");

export const INPUT_LIMITS = {
  code_characters: 2_000_000,
  code_lines: 100_000,
  facts_characters: 200_000,
  facts_depth: 64,
} as const;

/** What is judged. With both code and facts, code wins. */
export interface JudgeInput {
  /** A unified diff or a bare snippet. */
  code?: string;
  /** Whole files, which count as code. One without `content` only says that its path is touched. */
  files?: readonly { path: string; content?: string }[];
  /** Facts, with an optional `narrative`. A string that holds a JSON object is facts; any other is the narrative. */
  facts?: string | Record<string, unknown>;
  /** What the author means to do. With neither code nor facts, it is the narrative. */
  intent?: string;
}

/** The input cannot be judged, and no model was asked. */
export class JudgeInputError extends Error {
  override readonly name = "JudgeInputError";
  readonly code: "empty" | "too_large";

  constructor(code: "empty" | "too_large", message: string) {
    super(message);
    this.code = code;
    Object.defineProperty(this, MARK, { value: true });
  }
}

export function isJudgeInputError(error: unknown): error is JudgeInputError {
  return error instanceof Error && MARK in error;
}

export function checkLimit(what: string, found: number, unit: string, limit: number): void {
  if (found <= limit) return;
  const [size, most] = [found, limit].map((number) => number.toLocaleString("en"));
  throw new JudgeInputError(
    "too_large",
    `${what} ${size} ${unit}, and the limit is ${most}. Nothing was judged.`,
  );
}
