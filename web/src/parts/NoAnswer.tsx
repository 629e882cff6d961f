import type { JSX } from "preact";
import type { Request } from "../engine/modules";
import { type Answer, useAnswer } from "../engine/useAnswer";
import { Fault } from "./Prose";

interface SmallerProps {
  request: Extract<Request, { kind: "smaller_position" | "smaller_plot" }>;
  onChoose(piles: string): void;
}

/** Offers piles that the engine has just answered for, in place of some that were too large. */
function Smaller({ request, onChoose }: SmallerProps): JSX.Element | null {
  const { reply: piles, isCurrent } = useAnswer(request);
  if (!piles || !isCurrent) return null;
  return <button onClick={() => onChoose(piles)}>Try {piles}, which works</button>;
}

interface Props {
  answer: Answer<unknown>;
  smaller?: SmallerProps;
}

/** Says why there is no reply, and what can be done. */
export function NoAnswer({ answer, smaller }: Props): JSX.Element {
  const { refusal, lack, progress } = answer;
  return (
    <div class="no-answer">
      {refusal &&
        (refusal.field ? (
          <p class="aside">The answer follows once the marked field is right.</p>
        ) : (
          <Fault text={refusal.message} />
        ))}
      {refusal?.is_limit && smaller && <Smaller {...smaller} />}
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
