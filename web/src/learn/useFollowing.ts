import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** For a box that scrolls: keeps its element of the class `running` in sight at each `step`. */
export function useFollowing(step: unknown): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [frame, running] = [box.current, box.current?.querySelector(".running")];
    if (!frame || !running) return;
    const [outer, inner] = [frame.getBoundingClientRect(), running.getBoundingClientRect()];
    frame.scrollBy(
      inner.x + inner.width / 2 - (outer.x + outer.width * 0.55),
      inner.y + inner.height / 2 - (outer.y + outer.height * 0.55),
    );
  }, [step]);
  return box;
}
