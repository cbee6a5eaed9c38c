/**
 * Gives the focus back to whatever opened a dialog. Mantine does that when `opened` turns false, but dialogs
 * here are closed by no longer rendering them, which would leave someone at a keyboard at the top of the page.
 */
export function returnFocusFromDialogs(): void {
  const openers = new Map<Element, HTMLElement | null>();
  let lastFocused: HTMLElement | null = null;

  const observer = new MutationObserver(() => {
    for (const [dialog, opener] of openers) {
      if (dialog.isConnected) continue;
      openers.delete(dialog);
      if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
    }
    if (openers.size === 0) observer.disconnect();
  });

  document.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    const dialog = target.closest("[role=dialog]");
    if (dialog && !openers.has(dialog)) {
      openers.set(dialog, lastFocused);
      observer.observe(document.body, { childList: true, subtree: true });
    }
    // A menu is gone by the time its dialog closes, so its button stands for it.
    const menuButtonId = target.closest("[role=menu]")?.getAttribute("aria-labelledby");
    lastFocused = menuButtonId ? document.getElementById(menuButtonId) : target;
  });
}
