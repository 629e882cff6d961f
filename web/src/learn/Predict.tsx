import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Prediction } from "../engine/types";
import { Prose } from "../parts/Prose";

interface Props {
  prediction: Prediction;
  /** Shown with the answer. */
  children?: ComponentChildren;
}

/** Once it has been answered, the answer follows the reader's numbers. */
export function Predict({ prediction, children }: Props): JSX.Element {
  const { question, guesses, answer } = prediction;
  const [given, setGiven] = useState<{ question: string; words?: string }>();
  const chosen = guesses.find(({ words }) => given?.question === question && given.words === words);
  return (
    <div class="card predict" role="group" aria-label="A prediction">
      <p class="question">{question}</p>
      <div class="switches">
        {guesses.map(({ words }) => (
          <button
            key={words}
            aria-pressed={words === chosen?.words}
            onClick={() => setGiven({ question, words })}
          >
            {words}
          </button>
        ))}
        <button class="quiet" onClick={() => setGiven(given ? undefined : { question })}>
          {given ? "Hide the answer" : "Just tell me"}
        </button>
      </div>
      <div aria-live="polite">
        {chosen?.objection && (
          <div class="mark wrong">
            <p>Not this time. {chosen.objection} Try another.</p>
          </div>
        )}
        {given && !chosen?.objection && (
          <div class={chosen?.is_right === false ? "mark wrong" : "mark right"}>
            {chosen && <p>{chosen.is_right ? "Right." : "Not this time."}</p>}
            <Prose text={answer} />
            {children}
          </div>
        )}
      </div>
    </div>
  );
}
