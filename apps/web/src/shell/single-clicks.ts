const ACTING = "button, a[href], [role=button], [role=menuitem], [role=option]";
/** A double tap may be reported as two single clicks. A mouse counts its own. */
const DOUBLE_TAP = { ms: 300, px: 4 };

/**
 * Drops the second half of a double click on anything that acts, whatever lies under the pointer by then: the
 * same button, the next row's, or a dialog that has just opened. A held Enter acts once too. A button that people
 * press in quick succession, such as Next page, says so with `data-repeats`.
 */
export function actOncePerClick(): void {
  let first: { control: Element; click: MouseEvent } | undefined;

  function isSecond({ detail, timeStamp, x, y }: MouseEvent): boolean {
    // The keyboard's clicks, and a label's on its field, have no count.
    if (!first || detail === 0) return false;
    if (detail > 1) return true;
    const { control, click } = first;
    if ("pointerType" in click && click.pointerType === "mouse") return false;
    const isNear = Math.hypot(x - click.x, y - click.y) <= DOUBLE_TAP.px;
    return !control.isConnected && isNear && timeStamp - click.timeStamp < DOUBLE_TAP.ms;
  }

  function onMouse(event: MouseEvent): void {
    if (isSecond(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click" && event.detail > 0) {
      const control = event.target instanceof Element && event.target.closest(ACTING);
      first = control && !control.closest("[data-repeats]") ? { control, click: event } : undefined;
    } else if (event.type === "mousedown") first = undefined;
  }

  addEventListener("mousedown", onMouse, true);
  addEventListener("click", onMouse, true);
  addEventListener(
    "keydown",
    (event) => {
      const acts = event.target instanceof Element && event.target.matches(`${ACTING}, input`);
      if (event.repeat && event.key === "Enter" && acts) event.preventDefault();
    },
    true,
  );
}
