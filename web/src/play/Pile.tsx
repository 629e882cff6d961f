import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Heap } from "../engine/types";
import { HeapName, isOnePicture, Position } from "../parts/Scenes";
import { Moves, type MovesProps } from "./Moves";

/** One pile of a game in progress, with its moves. */
export function Pile({ heap, ...moves }: MovesProps & { heap: Heap }): JSX.Element {
  const { board, choices, isWaiting } = moves;
  const [aimedAt, setAimedAt] = useState<string>();
  const aimed = isWaiting ? undefined : choices.find(({ take }) => take === aimedAt);
  const drawn = aimed ? { ...heap, taken: aimed.coins, before: aimed.before } : heap;
  return (
    <div class="pile" role="group" aria-label={heap.name}>
      <HeapName heap={heap} />
      {!isOnePicture(board.scene) && <Position scene={board.scene} heaps={[drawn]} />}
      <Moves {...moves} onAim={setAimedAt} />
    </div>
  );
}
