import type { JSX } from "preact";
import { useProgress } from "../course/useProgress";
import { Words } from "../parts/Prose";

/** The hints of a problem, which open one by one. */
export function Hints({
  problem,
  hints,
}: {
  problem: string;
  hints: string[];
}): JSX.Element | null {
  const progress = useProgress();
  const open = Math.min(progress.hints(problem), hints.length);
  if (hints.length === 0) return null;
  return (
    <div class="hints">
      <div aria-live="polite">
        {hints.slice(0, open).map((hint, index) => (
          <p key={index} class="hint">
            <strong>Hint {index + 1}.</strong> <Words text={hint} />
          </p>
        ))}
      </div>
      <button
        class="small"
        aria-disabled={open === hints.length}
        onClick={() => open < hints.length && progress.openHint(problem)}
      >
        {open < hints.length ? `Show hint ${open + 1} of ${hints.length}` : "No more hints"}
      </button>
    </div>
  );
}
