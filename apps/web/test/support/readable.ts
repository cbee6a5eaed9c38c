/** What cannot be read on the page as it is laid out now: broken words, cut text and sideways scrolling. */
export const findUnreadable = (page) => page.evaluate(inspect);

async function inspect() {
  const nextFrames = async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  };
  await document.fonts.ready;
  // The menu slides in or out at a new width, and a table then takes two frames to notice.
  const sliding = () => document.getAnimations().filter((each) => each instanceof CSSTransition);
  do {
    for (const transition of sliding()) transition.finish();
    await nextFrames();
  } while (sliding().length > 0);

  // A longer run of letters and digits is a hash or a key, which has to break somewhere.
  const WORD = /(?<![\p{L}\p{N}])[\p{L}\p{N}]{2,30}(?![\p{L}\p{N}])/gu;
  const CODE_OR_FIELD = "pre, .cm-editor, textarea, input";
  const NEVER_SHORTENED = ".mantine-Badge-root, .mantine-Button-root, .mantine-SegmentedControl-root";
  const problems = new Set();
  const range = document.createRange();
  const quote = (node) => JSON.stringify(node.textContent.trim().slice(0, 60));

  function boxesOf(node, start = 0, end = node.length) {
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }
  const isOnTwoLines = (boxes) => boxes.some(({ top }) => top > boxes[0].top + boxes[0].height / 2);

  /** The elements around a text that hide whatever sticks out of them. */
  function clippersOf(element) {
    if (!element) return [];
    const style = getComputedStyle(element);
    const outer = style.position === "fixed" ? [] : clippersOf(element.parentElement);
    return style.overflowX === "visible"
      ? outer
      : [{ box: element.getBoundingClientRect(), style }, ...outer];
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const parent = node.parentElement;
    if (!node.data.trim() || parent.closest(CODE_OR_FIELD)) continue;
    if (!parent.checkVisibility({ visibilityProperty: true })) continue;
    const clippers = clippersOf(parent);
    const isForScreenReaders = clippers.some(({ box }) => box.width <= 1);
    if (isForScreenReaders) continue;

    const boxes = boxesOf(node);
    for (const { 0: word, index } of isOnTwoLines(boxes) ? node.data.matchAll(WORD) : []) {
      if (isOnTwoLines(boxesOf(node, index, index + word.length))) problems.add(`broken word: ${word}`);
    }
    const right = Math.max(...boxes.map((box) => box.right));
    const cutter = clippers.find(({ box }) => right > box.right + 1);
    const isShortened = cutter?.style.textOverflow === "ellipsis" && !parent.closest(NEVER_SHORTENED);
    if (cutter && !isShortened) problems.add(`cut: ${quote(node)}`);
  }

  for (const element of document.querySelectorAll("html, body *")) {
    if (element.scrollWidth <= element.clientWidth + 1 || element.closest(CODE_OR_FIELD)) continue;
    if (element === document.documentElement) problems.add("sideways scroll: the page");
    else if (/auto|scroll/.test(getComputedStyle(element).overflowX))
      problems.add(`sideways scroll: ${quote(element)}`);
  }
  return [...problems];
}
