// Another game of piles in the lesson, with a position of its own.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { COIN_GAME, link } from "../address";
import { useAnswer } from "../engine/useAnswer";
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
  return (
    <div class="card relative">
      <div class="fields">
        <Field
          name="n"
          label={start.includes(" ") ? "Piles" : "Pile"}
          value={n}
          refusal={answer.refusal}
          onInput={setN}
        />
      </div>
      <div aria-live="polite">
        {reply ? (
          <>
            <Prose text={reply.has_law ? reply.verdict : reply.proof} />
            {reply.has_law && <Strip stops={reply.strip} />}
            <p>
              {reply.has_law && law?.words} <a href={link("play", { n, moves })}>Play it</a>
            </p>
          </>
        ) : (
          <NoAnswer answer={answer} />
        )}
      </div>
    </div>
  );
}
