import type { JSX } from "preact";
import type { Heap } from "../engine/types";

/** A larger pile fades out after this many. */
const MOST_DRAWN = 40;

/** For each coin or pin that is drawn: whether the move takes it, or splits the pile just before it. */
export function marksOf({ coins, taken, before }: Heap): ("taken" | "cut" | undefined)[] {
  // The end of a large pile is not drawn, so a move takes from its start.
  const first = before ?? (coins > MOST_DRAWN ? 0 : coins - taken);
  return Array.from({ length: Math.min(coins, MOST_DRAWN) }, (_, place) => {
    if (place >= first && place < first + taken) return "taken";
    return place === before ? "cut" : undefined;
  });
}

export const fading = (heap: Heap): string => (heap.coins > MOST_DRAWN ? "endless" : "");

export function Coins({ heap }: { heap: Heap }): JSX.Element {
  return (
    <div class={`coins ${fading(heap)}`} role="img" aria-label={heap.label}>
      {marksOf(heap).map((mark, place) => (
        <span key={place} class={`coin ${mark ?? ""}`} />
      ))}
    </div>
  );
}
