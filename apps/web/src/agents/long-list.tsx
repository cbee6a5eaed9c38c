import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useCallback, useLayoutEffect, useRef, useState } from "react";

/** A list this short is drawn whole, so the browser's own search finds all of it. */
const MOST_DRAWN_WHOLE = 30;
const USUAL_HEIGHT = 57;

export interface LongListProps<Item extends { key: string }> {
  items: readonly Item[];
  children: (item: Item) => ReactNode;
}

/** A list that scrolls with the page, and draws only the items near the window. */
export function LongList<Item extends { key: string }>({ items, children }: LongListProps<Item>): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    // Whatever moves the list, such as a card that opens above it, also changes the height of the page.
    const locate = (): void => setTop((list.current?.getBoundingClientRect().top ?? 0) + window.scrollY);
    const observer = new ResizeObserver(locate);
    observer.observe(document.body);
    locate();
    return () => observer.disconnect();
  }, []);

  const whole = items.length <= MOST_DRAWN_WHOLE;
  const virtualizer = useWindowVirtualizer({
    count: items.length,
    getItemKey: useCallback((index: number) => items[index]?.key ?? index, [items]),
    estimateSize: () => USUAL_HEIGHT,
    scrollMargin: top,
    overscan: whole ? MOST_DRAWN_WHOLE : 3,
    useFlushSync: false,
  });
  const drawn = virtualizer.getVirtualItems();
  const paddingTop = (drawn[0]?.start ?? top) - top;
  const paddingBottom = virtualizer.getTotalSize() - ((drawn.at(-1)?.end ?? top) - top);

  return (
    <div ref={list} style={{ paddingTop, paddingBottom, overflowAnchor: "none" }}>
      {drawn.map(({ key, index }) => (
        <div key={key} data-index={index} ref={virtualizer.measureElement}>
          {children(items[index] as Item)}
        </div>
      ))}
    </div>
  );
}
