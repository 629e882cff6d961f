import type { JSX } from "preact";
import { link } from "../address";
import { Fault, Prose } from "../parts/Prose";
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
    case "faulty":
      return <Fault text={`the checker has a fault; please report it: ${state.message}`} />;
    case "refused":
      return <Fault text={state.refusal.message} />;
    case "malformed":
      return (
        <>
          <p class="fault">The code does not compile:</p>
          <pre tabIndex={0}>{state.message}</pre>
        </>
      );
    case "failing":
    case "done": {
      const { passed, text, position } = state.verdict;
      return (
        <div class={passed ? "report passed" : "report"}>
          {state.kind === "failing" && <Progress words="Looking for a smaller case and a cause…" />}
          <Prose text={text} />
          {position && (
            <a class="button" href={link("solve", Object.fromEntries(position))}>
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
