const REDRAW_MS = 100;
const CLEAR_LINE = "\r\u001b[2K";

export interface Progress {
  /** Redraws the line, ten times a second at most. `describe` is called only then. */
  update(describe: () => string): void;
  /** Removes the line. Call it before printing anything else; the next update brings it back. */
  clear(): void;
}

/** A line on standard error that rewrites itself. Anywhere but on a terminal it writes nothing. */
export function startProgress(): Progress {
  let drawnAt = performance.now();
  let visible = false;
  return {
    update(describe) {
      if (!process.stderr.isTTY || performance.now() - drawnAt < REDRAW_MS) return;
      process.stderr.write(CLEAR_LINE + describe());
      drawnAt = performance.now();
      visible = true;
    },
    clear() {
      if (visible) process.stderr.write(CLEAR_LINE);
      visible = false;
    },
  };
}
