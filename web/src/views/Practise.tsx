import type { JSX } from "preact";
import type { Address, Changes } from "../address";
import type { Card } from "../engine/types";
import { useAnswer } from "../engine/useAnswer";
import { Field, Select } from "../parts/Field";
import { NoAnswer } from "../parts/NoAnswer";
import { Prose } from "../parts/Prose";

const LENGTHS = [6, 10, 20];
const SEEDS = 100_000;

export function Practise({ address }: { address: Address }): JSX.Element {
  const [seed, moves] = [address.get("seed") ?? "1", address.get("set") ?? ""];
  const length = LENGTHS.find((length) => `${length}` === address.get("questions")) ?? 6;
  const given = (address.get("answers") ?? "").split(".");
  const answers = Array.from({ length }, (_, index) => given[index] || null);
  const answer = useAnswer({ kind: "quiz", seed, moves, answers });
  const { reply: sheet, refusal } = answer;
  const renew = (changes: Changes, group?: string): void =>
    address.change({ ...changes, answers: null }, group);
  const choose = (index: number, choice: string): void =>
    address.change(
      { answers: answers.map((old, at) => (at === index ? choice : old)).join(".") },
      "answers",
    );
  return (
    <div class="sheet">
      <h1>
        Practise<span class="printed">: quiz {seed}</span>
      </h1>
      <p class="lead">{sheet?.rules}</p>
      <div class="form">
        <div class="fields">
          <Field
            name="seed"
            label="Quiz"
            value={seed}
            refusal={refusal}
            onInput={(seed) => renew({ seed }, "seed")}
          />
          <Field
            name="moves"
            label="Moves"
            placeholder="mixed"
            value={moves}
            refusal={refusal}
            onInput={(set) => renew({ set }, "set")}
          />
          <Select
            label="Questions"
            options={LENGTHS.map((length) => [`${length}`, `${length}`])}
            value={`${length}`}
            onChange={(questions) => address.change({ questions })}
          />
        </div>
        <div class="switches">
          <button onClick={() => renew({ seed: `${Math.floor(Math.random() * SEEDS)}` })}>
            New quiz
          </button>
          <button disabled={!sheet} onClick={() => print()}>
            Print for a class, with the key
          </button>
        </div>
      </div>
      <ol class="questions">
        {sheet?.cards.map((card, index) => (
          <Question
            key={index}
            card={card}
            chosen={answers[index]}
            onChoose={(choice) => choose(index, choice)}
          />
        ))}
      </ol>
      <div class="verdict score" role="status">
        {sheet ? sheet.score && <Prose text={sheet.score} /> : <NoAnswer answer={answer} />}
      </div>
      <section class="key printed">
        <h2>Key to quiz {seed}</h2>
        <ol>
          {sheet?.cards.map((card, index) => (
            <li key={index}>{card.key}</li>
          ))}
        </ol>
      </section>
    </div>
  );
}

interface QuestionProps {
  card: Card;
  chosen: string | null | undefined;
  onChoose(choice: string): void;
}

function Question({ card, chosen, onChoose }: QuestionProps): JSX.Element {
  return (
    <li>
      <p>{card.question}</p>
      <div class="switches">
        {card.choices.map(([choice, words]) => (
          <button
            key={choice}
            aria-pressed={choice === chosen}
            aria-disabled={card.mark !== null}
            onClick={() => card.mark || onChoose(choice)}
          >
            {words}
          </button>
        ))}
      </div>
      <div aria-live="polite">
        {card.mark && (
          <div class={card.mark[0] ? "mark right" : "mark wrong"}>
            <Prose text={card.mark[1]} />
          </div>
        )}
      </div>
    </li>
  );
}
