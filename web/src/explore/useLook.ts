import { useEffect, useState } from "preact/hooks";
import type { Theme } from "../engine/types";

/** How the engine is to draw a picture for this screen. */
export interface Look {
  size: string;
  theme: Theme;
}

/** Below this width the engine puts the legend under the plot, which takes a taller picture. */
const PHONE_WIDTH = 560;
/** The page's margins on a phone, and the widths that a picture can have. */
const [MARGINS, NARROWEST, WIDEST] = [32, 240, 730];

function currentLook(): Look {
  const style = getComputedStyle(document.documentElement);
  // A canvas gives any colour back as #rrggbb.
  const canvas = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  const colour = (name: string): string => {
    canvas.fillStyle = style.getPropertyValue(`--${name}`);
    return String(canvas.fillStyle);
  };
  const width = Math.min(Math.max(innerWidth - MARGINS, NARROWEST), WIDEST);
  return {
    size: `${width}x${width < PHONE_WIDTH ? width + 130 : width - 160}`,
    theme: {
      ground: colour("card"),
      ink: colour("ink"),
      main: colour("loss"),
      second: colour("accent"),
      faint: colour("tint"),
      unproved: colour("edge"),
      shades: [0, 1, 2, 3].map((step) => colour(`shade-${step}`)),
    },
  };
}

/** It follows the theme and the width of the window. */
export function useLook(): Look {
  const [look, setLook] = useState(currentLook);
  useEffect(() => {
    const follow = (): void => setLook(currentLook());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", follow);
    addEventListener("resize", follow);
  }, []);
  return look;
}
