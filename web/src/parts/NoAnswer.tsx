import type { JSX } from "preact";
import type { Answer } from "../engine/useAnswer";

/** Says why there is no reply, and what can be done. */
export function NoAnswer({ answer }: { answer: Answer<unknown> }): JSX.Element {
  const { refusal, lack, progress } = answer;
  return (
    <div class="no-answer">
      {refusal && (
        <p class={refusal.field ? "aside" : "fault"}>
          {refusal.field ? "The answer follows once the marked field is right." : refusal.message}
          {refusal.is_limit && ". Ask about fewer coins or smaller moves."}
        </p>
      )}
      {lack === "working" && (
        <>
          <progress aria-label="Working" {...(progress === undefined ? {} : { value: progress })} />
          <button onClick={answer.stop}>Stop</button>
        </>
      )}
      {(lack === "stopped" || lack === "failed") && (
        <>
          <p>
            {lack === "stopped"
              ? "Stopped."
              : "The solver could not be loaded or run. Check your connection."}
          </p>
          <button onClick={answer.retry}>Try again</button>
        </>
      )}
    </div>
  );
}
