import type { JSX, TargetedSubmitEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Address, fieldsOf } from "../address";
import type { Board, Choice, Heap, Scene, Seats } from "../engine/types";
import { useAnswer } from "../engine/useAnswer";
import { Radios, Switch } from "../parts/Field";
import { NoAnswer } from "../parts/NoAnswer";
import { PositionForm } from "../parts/PositionForm";
import { Prose, Worth } from "../parts/Prose";
import { isOnePicture, Position } from "../parts/Scenes";

type Move = [pile: number, take: string];

const SEATS: [Seats, string][] = [
  ["first", "I go first"],
  ["second", "I go second"],
  ["friends", "Two players"],
];

/** In the address they are `0:3 1:4`: the pile, counting from 0, and the amount. */
function movesOf(address: Address): Move[] {
  const pairs = (address.get("played") ?? "").matchAll(/(\d{1,3}):(\S+)/g);
  return Array.from(pairs, ([, pile, take = ""]) => [Number(pile), take]);
}

export function Play({ address }: { address: Address }): JSX.Element {
  const [seats] = SEATS.find(([name]) => name === address.get("seats")) ?? ["first" as const];
  const played = movesOf(address);
  const answer = useAnswer({ kind: "play", fields: fieldsOf(address), seats, played });
  const [showsWorth, setShowsWorth] = useState(false);
  const [hinted, setHinted] = useState<Board>();
  const board = answer.reply;
  const made = played.slice(0, board?.accepted);
  const replay = (moves: Move[]): void => {
    hasMoved.current = true;
    address.change({ played: moves.map((move) => move.join(":")).join(" ") || null });
  };
  // The pressed button goes once its move is no longer legal, and would take the focus with it.
  const [table, hasMoved] = [useRef<HTMLElement>(null), useRef(false)];
  useLayoutEffect(() => {
    if (!board || !hasMoved.current) return;
    hasMoved.current = false;
    if (document.activeElement?.matches("body, :disabled")) {
      table.current?.querySelector<HTMLElement>("button:enabled")?.focus({ preventScroll: true });
    }
  }, [board]);
  return (
    <div class="stage play">
      <div>
        <h1>Play it</h1>
        <p class="lead">
          The perfect player never misses a win. Can you find yours? {board?.rules}
        </p>
        <PositionForm address={address} refusal={answer.refusal} />
        <Radios
          label="Who plays"
          options={SEATS}
          value={seats}
          onChange={(seats) => address.change({ seats, played: null })}
        />
      </div>
      <section class="table" aria-label="The game" ref={table}>
        <div role="status">
          {board ? (
            <>
              <p class="aside">{board.log.slice(-2).join(" ") || board.heading}</p>
              <div class="verdict">
                <Prose text={board.status} />
              </div>
              {board.objection && <p class="fault">{board.objection}</p>}
              {hinted === board && <p class="hint">{board.hint}</p>}
            </>
          ) : (
            <NoAnswer answer={answer} />
          )}
        </div>
        {board && isOnePicture(board.scene) && <Position scene={board.scene} heaps={board.heaps} />}
        {board?.heaps.map((heap, pile) => (
          <Pile
            key={pile}
            name={
              board.heaps.length > 1
                ? `${board.scene === "stairs" ? "Step" : "Pile"} ${pile + 1}`
                : "The pile"
            }
            scene={board.scene}
            heap={heap}
            choices={board.choices[pile] ?? []}
            takesTyped={board.has_more_choices}
            showsWorth={showsWorth}
            onTake={(take) => replay([...made, [pile, take]])}
          />
        ))}
        <div class="switches tools">
          <button disabled={!board?.hint} onClick={() => setHinted(board)}>
            Hint
          </button>
          <button disabled={made.length === 0} onClick={() => replay(made.slice(0, -1))}>
            Undo
          </button>
          <button disabled={made.length === 0} onClick={() => replay([])}>
            Start again
          </button>
          <Switch label="Show which moves win" isOn={showsWorth} onChange={setShowsWorth} />
        </div>
        {board && board.log.length > 2 && (
          <details>
            <summary>All moves</summary>
            <ol>
              {board.log.map((line, turn) => (
                <li key={turn}>{line}</li>
              ))}
            </ol>
          </details>
        )}
      </section>
    </div>
  );
}

interface PileProps {
  name: string;
  scene: Scene;
  heap: Heap;
  choices: Choice[];
  takesTyped: boolean;
  showsWorth: boolean;
  onTake(take: string): void;
}

function Pile(props: PileProps): JSX.Element {
  const { name, scene, heap, choices, takesTyped, showsWorth, onTake } = props;
  const [aimed, setAimed] = useState<string>();
  const { coins: taken = 0, before = null } = choices.find(({ take }) => take === aimed) ?? {};
  const typed = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const take = String(new FormData(event.currentTarget).get("take")).replace(/\s/g, "");
    event.currentTarget.reset();
    if (take) onTake(take);
  };
  return (
    <div class="pile" role="group" aria-label={name}>
      <p class="aside">
        {name}: {heap.label}
      </p>
      {!isOnePicture(scene) && <Position scene={scene} heaps={[{ ...heap, taken, before }]} />}
      <div class="switches">
        {choices.map(({ take, label, wins }) => (
          <button
            key={take}
            class="primary"
            onClick={() => {
              setAimed(undefined);
              onTake(take);
            }}
            onPointerEnter={() => setAimed(take)}
            onPointerLeave={() => setAimed(undefined)}
          >
            {label} {showsWorth && <Worth wins={wins} />}
          </button>
        ))}
        {takesTyped && (
          <form class="switches" onSubmit={typed}>
            <input
              name="take"
              aria-label="Another amount"
              placeholder={scene === "pins" ? "take/part" : "or type it"}
              autocomplete="off"
              size={9}
            />
            <button>Take</button>
          </form>
        )}
      </div>
    </div>
  );
}
