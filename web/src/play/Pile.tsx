import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Board, Choice, Heap } from "../engine/types";
import { Fault, Words, Worth } from "../parts/Prose";
import { HeapName, isOnePicture, Position } from "../parts/Scenes";

interface Props {
  board: Board;
  heap: Heap;
  choices: Choice[];
  /** No move can be made just now. */
  isWaiting: boolean;
  showsWorth: boolean;
  /** Why the move that was typed here was not made. */
  objection: string | null;
  onChoose(take: string): void;
  onType(text: string): void;
}

/** One pile of a game in progress, with its moves. */
export function Pile(props: Props): JSX.Element {
  const { board, heap, choices, isWaiting, showsWorth, objection, onChoose, onType } = props;
  const [aimedAt, setAimedAt] = useState<string>();
  // What was typed stays until a move is made, so that a slip can be mended.
  const [[turn, text], setTyped] = useState<[turn: number, text: string]>([0, ""]);
  const typed = turn === board.log.length ? text : "";
  const aimed = isWaiting ? undefined : choices.find(({ take }) => take === aimedAt);
  const drawn = aimed ? { ...heap, taken: aimed.coins, before: aimed.before } : heap;
  return (
    <div class="pile" role="group" aria-label={heap.name}>
      <HeapName heap={heap} />
      {!isOnePicture(board.scene) && <Position scene={board.scene} heaps={[drawn]} />}
      <div class="switches">
        {choices.map(({ take, label, wins }) => (
          <button
            key={take}
            class="primary"
            aria-disabled={isWaiting}
            onClick={({ detail: clicksInARow }) => {
              if (isWaiting || clicksInARow > 1) return;
              setAimedAt(undefined);
              onChoose(take);
            }}
            onPointerEnter={() => setAimedAt(take)}
            onPointerLeave={() => setAimedAt(undefined)}
          >
            {label} {showsWorth && !isWaiting && <Worth wins={wins} />}
          </button>
        ))}
      </div>
      {board.how_to_type && choices.length > 0 && (
        <form
          class="switches typed"
          onSubmit={(event) => {
            event.preventDefault();
            if (typed.trim() && !isWaiting) onType(typed);
          }}
        >
          <label>
            <span class="aside">
              <Words text={board.how_to_type} />
            </span>
            <input
              value={typed}
              autocomplete="off"
              autocapitalize="off"
              aria-invalid={objection !== null}
              onInput={(event) => setTyped([board.log.length, event.currentTarget.value])}
            />
          </label>
          <button aria-disabled={isWaiting}>Move</button>
        </form>
      )}
      {objection && <Fault role="alert" text={objection} />}
    </div>
  );
}
