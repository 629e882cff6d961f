import type { JSX } from "preact";
import { link } from "../address";
import { Prose } from "../parts/Prose";
import type { State } from "./useCheck";

export function Result({ state }: { state: State }): JSX.Element {
  switch (state.kind) {
    case "idle":
      return <p class="aside">Nothing runs until you press Check.</p>;
    case "stopped":
      return <p>Stopped.</p>;
    case "loading":
      return <Progress words="Loading the language…" />;
    case "running":
      return <Progress words="Running the tests…" value={state.progress} />;
    case "failed":
      return (
        <p class="fault">
          The checker could not be loaded. Check your connection, and press Check again.
        </p>
      );
    case "refused":
      return (
        <p class="fault">{state.refusal.field ? "see the marked field." : state.refusal.message}</p>
      );
    case "malformed":
      return (
        <>
          <p class="fault">The code does not compile:</p>
          <pre tabIndex={0}>{state.message}</pre>
        </>
      );
    case "done": {
      const { passed, text, position } = state.verdict;
      return (
        <div class={passed ? "report passed" : "report"}>
          <Prose text={text} />
          {position && (
            <a class="button" href={link("solve", { n: position[0], moves: position[1] })}>
              See why, for this case
            </a>
          )}
        </div>
      );
    }
  }
}

function Progress({ words, ...value }: { words: string; value?: number }): JSX.Element {
  return (
    <label class="no-answer">
      {words} <progress {...value} />
    </label>
  );
}
