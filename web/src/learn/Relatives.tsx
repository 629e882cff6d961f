// The other games of the lesson, each with a position of its own.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { COIN_GAME, link } from "../address";
import { type Answer, useAnswer } from "../engine/useAnswer";
import { Field } from "../parts/Field";
import { NoAnswer } from "../parts/NoAnswer";
import { Prose, Strip } from "../parts/Prose";

export function PileGame({ moves, start }: { moves: string; start: string }): JSX.Element {
  const [n, setN] = useState(start);
  const answer = useAnswer({
    kind: "relative",
    fields: { ...COIN_GAME, n, x: "", y: "", moves, misere: false },
  });
  const [reply, law] = answer.reply ?? [];
  const label = start.includes(" ") ? "Piles" : "Pile";
  return (
    <Relative name="n" {...{ label, answer }} value={n} onInput={setN}>
      {reply && (
        <>
          <Prose text={reply.has_law ? reply.verdict : reply.proof} />
          {reply.has_law && <Strip stops={reply.strip} />}
          <p>
            {reply.has_law && law?.words} <a href={link("play", { n, moves })}>Play it</a>
          </p>
        </>
      )}
    </Relative>
  );
}

export function RowGame({ start }: { start: string }): JSX.Element {
  const [coins, setCoins] = useState(start);
  const answer = useAnswer({ kind: "row", coins });
  return (
    <Relative name="coins" label="The row" answer={answer} value={coins} onInput={setCoins}>
      {answer.reply && <Prose text={answer.reply} />}
    </Relative>
  );
}

interface Props {
  name: string;
  label: string;
  value: string;
  onInput(value: string): void;
  answer: Answer<unknown>;
  children: ComponentChildren;
}

function Relative({ answer, children, ...field }: Props): JSX.Element {
  return (
    <div class="card relative">
      <div class="fields">
        <Field {...field} refusal={answer.refusal} />
      </div>
      <div aria-live="polite">{children || <NoAnswer answer={answer} />}</div>
    </div>
  );
}
