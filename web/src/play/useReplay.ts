import { useEffect, useRef, useState } from "preact/hooks";
import type { Board, ShownMove } from "../engine/types";

/** How long a move is shown. The perfect player first lets the reader see what it aims at. */
const [PERSON_MS, PERFECT_PLAYER_MS] = [450, 1200];

/** The move to show happening, while the moves that led to `board` are played out one by one. */
export function useReplay(board: Board | undefined): ShownMove | undefined {
  const replay = useRef({ game: "", movesByPeople: NaN, queue: [] as ShownMove[] });
  const [, redraw] = useState(0);
  const game = board && [board.heading, ...board.log].join();
  if (board && game && game !== replay.current.game) {
    const movesByPeople = board.accepted.length;
    // Undo, and an address with a game in it, show their position at once.
    const isNew = movesByPeople === 0 || movesByPeople === replay.current.movesByPeople + 1;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    replay.current = { game, movesByPeople, queue: isNew && !isStill ? board.latest : [] };
  }
  const [shown] = replay.current.queue;
  useEffect(() => {
    if (!shown) return;
    const next = (): void => {
      replay.current.queue = replay.current.queue.filter((move) => move !== shown);
      redraw((count) => count + 1);
    };
    const timer = setTimeout(next, shown.is_by_person ? PERSON_MS : PERFECT_PLAYER_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown;
}
