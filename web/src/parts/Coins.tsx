import type { JSX } from "preact";
import type { Heap } from "../engine/types";

/** A larger pile fades out after this many coins. */
const MOST_DRAWN = 40;

/** The coins that a move takes are set apart, where the whole pile is drawn. */
export function Coins({ heap }: { heap: Heap }): JSX.Element {
  const isWhole = heap.coins <= MOST_DRAWN;
  const drawn = Math.min(heap.coins, MOST_DRAWN);
  const kept = isWhole ? drawn - heap.taken : drawn;
  return (
    <div class={isWhole ? "coins" : "coins endless"} role="img" aria-label={heap.label}>
      {Array.from({ length: drawn }, (_, place) => (
        <span key={place} class={place < kept ? "coin" : "coin taken"} />
      ))}
    </div>
  );
}
