import { print } from "../terminal/output.js";

export interface BatchedLines {
  add(line: string): void;
  flush(): void;
}

/** Prints lines together whenever the input pauses. A write for each line costs more than deciding its call. */
export function batchedLines(beforePrinting: () => void): BatchedLines {
  let lines: string[] = [];
  function flush(): void {
    beforePrinting();
    if (lines.length > 0) print(lines.join("\n"));
    lines = [];
  }
  return {
    add(line) {
      if (lines.push(line) === 1) setImmediate(flush);
    },
    flush,
  };
}
