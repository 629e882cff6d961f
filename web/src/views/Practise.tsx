import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Address, type Changes, fieldsOf } from "../address";
import type { Card } from "../engine/types";
import { useAnswer } from "../engine/useAnswer";
import { Field, Select, Switch } from "../parts/Field";
import { NoAnswer } from "../parts/NoAnswer";
import { Fault, Prose, Words } from "../parts/Prose";
import { RuleFields, valuesOf, YOUR_OWN } from "../parts/RuleFields";
import "../styles/quiz.css";

const LENGTHS = [6, 10, 20];
const SEEDS = 100_000;

export function Practise({ address }: { address: Address }): JSX.Element {
  const [seed, moves] = [address.get("seed") ?? "1", address.get("set") ?? ""];
  const length = LENGTHS.find((length) => `${length}` === address.get("questions")) ?? 6;
  const given = (address.get("answers") ?? "").split(".");
  const answers = Array.from(
    { length },
    (_, index) => given[index]?.replaceAll("%2E", ".") || null,
  );
  const { rule, param, misere } = fieldsOf(address);
  const written = rule === null ? null : ([rule, param ?? ""] as [string, string]);
  const answer = useAnswer({ kind: "quiz", seed, moves, rule: written, misere, answers });
  const { refusal } = answer;
  // The questions stay while an answer is marked, and give way only to those of another quiz.
  const [quiz, shownQuiz] = [JSON.stringify([seed, moves, written, misere]), useRef("")];
  if (answer.isCurrent && answer.reply) shownQuiz.current = quiz;
  const sheet = shownQuiz.current === quiz ? answer.lastReply : answer.reply;
  const renew = (changes: Changes, typedIn?: string): void =>
    // A quiz chooses its own positions, so that of an example is dropped.
    address.change({ ...changes, n: null, answers: null }, typedIn);
  const choose = (index: number, choice: string): void => {
    const all = answers.map((old, at) => (at === index ? choice : old)?.replaceAll(".", "%2E"));
    address.change({ answers: all.join(".") });
  };
  return (
    <div class="sheet">
      <h1>
        Practise<span class="printed">: quiz {seed}</span>
      </h1>
      <p class="lead">
        <Words text={sheet?.rules ?? ""} />
      </p>
      <div class="form">
        <div class="fields">
          <Field
            name="seed"
            label="Quiz"
            value={seed}
            refusal={refusal}
            onInput={(seed) => renew({ seed }, "seed")}
          />
          {rule === null && (
            <Field
              name="moves"
              label="Moves or game"
              placeholder="mixed"
              value={moves}
              refusal={refusal}
              onInput={(set) => renew({ set }, "set")}
            />
          )}
          <Select
            label="Questions"
            options={LENGTHS.map((length) => [`${length}`, `${length}`])}
            value={`${length}`}
            onChange={(questions) => address.change({ questions })}
          />
        </div>
        <div class="switches">
          <Switch
            label={YOUR_OWN}
            isOn={rule !== null}
            onChange={(isOn) => renew(isOn ? valuesOf() : { rule: null, param: null })}
          />
          <Switch
            label="Misère play"
            isOn={misere}
            onChange={(isOn) => renew({ misere: isOn ? "1" : null })}
          />
        </div>
        {rule !== null && <RuleFields {...{ rule, param, refusal }} onChange={renew} />}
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
            key={shownQuiz.current + index}
            card={card}
            chosen={answers[index]}
            onChoose={(choice) => choose(index, choice)}
          />
        ))}
      </ol>
      <div class="verdict score" role="status">
        {sheet?.score && <Prose text={sheet.score} />}
        {!answer.reply && <NoAnswer answer={answer} />}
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
      <p>
        <Words text={card.question} />
      </p>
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
      {card.choices.length === 0 && (
        <form
          class="switches"
          onSubmit={(event) => {
            event.preventDefault();
            if (!card.mark) onChoose(String(new FormData(event.currentTarget).get("answer")));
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
          <button aria-disabled={card.mark !== null}>Answer</button>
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
