/** An element and those around it, from the inside out, as they were when it had the focus. */
type Trail = readonly HTMLElement[];

function trailOf(element: HTMLElement | null): Trail {
  return element && element !== document.body ? [element, ...trailOf(element.parentElement)] : [];
}

const isUsable = (element: HTMLElement): boolean => element.isConnected && !element.matches(":disabled");

/**
 * Keeps someone at a keyboard from being sent to the top of the page. When a dialog closes, the focus goes back to
 * what opened it. When a control is removed or disabled, the focus waits on what was around it, and returns if the
 * control does.
 */
export function keepFocus(): void {
  const openers = new WeakMap<Element, Trail>();
  let trail: Trail = [];
  let waitingOn: HTMLElement | undefined;
  // Between one field's blur and the next one's focus nothing has the focus, though it is not lost.
  let headingFor: EventTarget | null = null;

  document.addEventListener(
    "focusout",
    ({ relatedTarget }) => {
      headingFor = relatedTarget;
    },
    true,
  );
  document.addEventListener("focusin", ({ target }) => {
    headingFor = null;
    if (!(target instanceof HTMLElement) || target === waitingOn) return;
    const dialog = target.closest("[role=dialog]");
    if (dialog && !openers.has(dialog)) openers.set(dialog, trail);
    // A menu is gone by the time its dialog closes, so its button stands for it.
    const menuButtonId = target.closest("[role=menu]")?.getAttribute("aria-labelledby");
    trail = trailOf(menuButtonId ? document.getElementById(menuButtonId) : target);
  });
  // A click on nothing in particular gives the focus up on purpose.
  document.addEventListener("click", () => {
    if (document.activeElement === document.body && trail[0] && isUsable(trail[0])) trail = [];
  });

  function afterClosedDialogs(from: Trail): Trail {
    const closed = from.find((element) => !element.isConnected && openers.has(element));
    return closed ? afterClosedDialogs(openers.get(closed) ?? []) : from;
  }

  function waitOn(element: HTMLElement): void {
    waitingOn = element;
    if (element.hasAttribute("tabindex")) return;
    element.tabIndex = -1;
    element.style.outline = "none";
    element.addEventListener("blur", () => element.removeAttribute("tabindex"), { once: true });
  }

  new MutationObserver(() => {
    const active = document.activeElement;
    if (active && active !== document.body && active !== waitingOn && !active.matches(":disabled")) return;
    if (trail.length === 0 || (headingFor instanceof HTMLElement && isUsable(headingFor))) return;
    const way = afterClosedDialogs(trail);
    // A dialog that an address opened has nothing to go back to.
    const next = way.find(isUsable) ?? document.querySelector("main");
    if (!next || next === active) return;
    if (next !== way[0]) waitOn(next);
    next.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ["disabled"] });
}
