// The pictures of positions. What a move takes is set apart, and goes inside an element of the
// class `moving`.
import type { JSX } from "preact";
import type { Heap, Scene } from "../engine/types";
import { Coins, fading, marksOf } from "./Coins";

/** Of one step. */
const MOST_STACKED = 12;
/** The squares along a side of the queen's board. */
const [SMALLEST_BOARD, LARGEST_BOARD] = [8, 24];

/** Some games draw each pile, and others all piles in one picture. */
export const isOnePicture = (scene: Scene): boolean => scene === "queen" || scene === "stairs";

export function Position({ scene, heaps }: { scene: Scene; heaps: Heap[] }): JSX.Element {
  if (scene === "queen") return <Queen heaps={heaps} />;
  if (scene === "stairs") return <Stairs heaps={heaps} />;
  const Pile = scene === "pins" ? Pins : Coins;
  if (heaps.length === 1 && heaps[0]) return <Pile heap={heaps[0]} />;
  return (
    <div class="several">
      {heaps.map((heap) => (
        <div key={heap.name} class="heap">
          <HeapName heap={heap} />
          <Pile heap={heap} />
        </div>
      ))}
    </div>
  );
}

export function HeapName({ heap }: { heap: Heap }): JSX.Element {
  return (
    <p class="aside">
      <strong>{heap.name}:</strong> {heap.label}
    </p>
  );
}

function Pins({ heap }: { heap: Heap }): JSX.Element {
  return (
    <div class={`pins ${fading(heap)}`} role="img" aria-label={heap.label}>
      {marksOf(heap).map((mark, place) => (
        <svg key={place} viewBox="0 0 20 56" class={mark}>
          <path d="M10 1c6 0 5 9 3.5 14S19 28 19 37s-3 14-4 18H5c-1-4-4-9-4-18s7-17 5.5-22S4 1 10 1Z" />
          <path class="band" d="M6.5 15h7M6 19h8" />
        </svg>
      ))}
    </div>
  );
}

function Queen({ heaps: [across, up] }: { heaps: Heap[] }): JSX.Element | null {
  if (!across || !up) return null;
  const farthest = Math.max(across.coins, up.coins);
  if (farthest >= LARGEST_BOARD) return <p class="aside">The queen stands too far out to draw.</p>;
  const side = Math.max(farthest + 1, SMALLEST_BOARD);
  const centre = (x: number, y: number): string => `${x + 0.5},${side - y - 0.5}`;
  const [here, aim] = [
    centre(across.coins, up.coins),
    centre(across.coins - across.taken, up.coins - up.taken),
  ];
  const dark = Array.from({ length: side * side }, (_, square) => {
    const [x, y] = [square % side, Math.floor(square / side)];
    return (x + y) % 2 ? "" : `M${x} ${side - y}h1v-1h-1Z`;
  });
  const label = `A queen, ${across.coins} across and ${up.coins} up from the corner`;
  return (
    <svg class="queen" viewBox={`0 0 ${side} ${side}`} role="img" aria-label={label}>
      <path class="dark" d={dark.join("")} />
      <circle class="corner" r={0.3} transform={`translate(${centre(0, 0)})`} />
      {aim !== here && <path class="aim" d={`M${here}L${aim}`} />}
      {aim !== here && <circle class="aim" r={0.36} transform={`translate(${aim})`} />}
      <g class="piece" style={{ "--way": `${-across.taken}px ${up.taken}px` }}>
        <path
          class="crown"
          transform={`translate(${here})`}
          d="M-.3 .34 -.42 -.25 -.17 0 0 -.38 .17 0 .42 -.25 .3 .34Z"
        />
      </g>
    </svg>
  );
}

function Stairs({ heaps }: { heaps: Heap[] }): JSX.Element {
  const label = `Steps with ${heaps.map((heap) => heap.label).join(", ")}`;
  return (
    <div class="stairs" role="img" aria-label={label}>
      {heaps.map(({ coins, taken, label }, step) => (
        <div key={step}>
          <small>{coins > MOST_STACKED ? label : coins}</small>
          {Array.from({ length: Math.min(coins, MOST_STACKED) }, (_, place) => (
            <span key={place} class={place < taken ? "stacked taken" : "stacked"} />
          ))}
          <div
            class="step"
            style={{ height: `${1.5 + (4 * step) / Math.max(heaps.length, 5)}rem` }}
          >
            {step + 1}
          </div>
        </div>
      ))}
    </div>
  );
}
