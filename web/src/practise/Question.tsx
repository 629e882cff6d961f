// One question of a quiz, on the screen and on paper.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Blank, Card } from "../engine/types";
import { Fault, Prose, Words } from "../parts/Prose";

interface Props {
  card: Card;
  chosen?: string | null;
  onChoose?(choice: string): void;
}

export function Question({ card, chosen, onChoose }: Props): JSX.Element {
  const choose = (choice: string): void => void (card.mark ?? onChoose?.(choice));
  const button = (choice: string, words: string): JSX.Element => (
    <button
      key={choice}
      aria-pressed={choice === chosen}
      aria-disabled={card.mark !== null}
      onClick={() => choose(choice)}
    >
      {words}
    </button>
  );
  const isTyped = card.choices.length + card.listing.length === 0 && !card.table;
  return (
    <li>
      <p>
        <Words text={card.question} />
      </p>
      {card.choices.length > 0 && (
        <div class="switches">{card.choices.map(([choice, words]) => button(choice, words))}</div>
      )}
      {card.listing.length > 0 && (
        <div class="lines">
          {card.listing.map((line, index) =>
            button(`${index + 1}`, `${`${index + 1}`.padStart(2)}  ${line}`),
          )}
        </div>
      )}
      {card.table && <Table table={card.table} {...{ card, chosen }} onChoose={choose} />}
      {isTyped && (
        <form
          class="switches"
          onSubmit={(event) => {
            event.preventDefault();
            choose(String(new FormData(event.currentTarget).get("answer")));
          }}
        >
          <input
            name="answer"
            aria-label="Your answer"
            defaultValue={chosen ?? ""}
            readOnly={card.mark !== null}
            inputMode="numeric"
            autocomplete="off"
            size={10}
          />
          <button class="submit" aria-disabled={card.mark !== null}>
            Answer
          </button>
        </form>
      )}
      <div aria-live="polite">
        {card.objection && <Fault text={card.objection} />}
        {card.mark && (
          <div class={card.mark[0] ? "mark right" : "mark wrong"}>
            <Prose text={card.mark[1]} />
          </div>
        )}
      </div>
    </li>
  );
}

/** Stands for a cell that is not filled in. */
const EMPTY = "_";

/** Each click gives a cell the next of its letters. */
function Table({ table, card, chosen, onChoose }: Props & { table: Blank }): JSX.Element {
  const { piles, letters, wrong } = table;
  const [own, setOwn] = useState<string[]>();
  const cells = (card.mark ? undefined : own) ?? piles.map((_, place) => chosen?.[place] ?? EMPTY);
  const next = (letter: string): string =>
    letters[(letters.indexOf(letter) + 1) % letters.length] ?? EMPTY;
  return (
    <div class="blank">
      {cells.map((letter, place) => (
        <label key={place}>
          <span>{piles[place]}</span>
          <button
            class={wrong.includes(place) ? "wrong" : undefined}
            aria-label={`Pile ${piles[place]}: ${letter === EMPTY ? "empty" : letter}`}
            aria-disabled={card.mark !== null}
            onClick={() => card.mark ?? setOwn(cells.with(place, next(letter)))}
          >
            {letter !== EMPTY && letter}
          </button>
        </label>
      ))}
      <button
        class="submit"
        aria-disabled={card.mark !== null}
        onClick={() => onChoose?.(cells.join(""))}
      >
        Answer
      </button>
    </div>
  );
}
