import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/**
 * Whether `box` fills the screen. Its class makes it cover the window, so where a browser refuses the
 * whole screen, as that of an iPhone does, it still has all that the page has.
 */
export function useProjector(
  box: RefObject<HTMLElement | null>,
): [isProjected: boolean, set: (isProjected: boolean) => void] {
  const [isProjected, setIsProjected] = useState(false);
  useLayoutEffect(() => {
    if (!isProjected) return;
    box.current?.requestFullscreen?.().catch(() => {});
    box.current?.focus({ preventScroll: true });
    return () => void (document.fullscreenElement && document.exitFullscreen());
  }, [isProjected]);
  useEffect(() => {
    const follow = (): void => void (document.fullscreenElement ?? setIsProjected(false));
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  return [isProjected, setIsProjected];
}
