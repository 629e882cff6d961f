import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Address } from "../address";
import type { Walk } from "../engine/types";
import { Worth } from "../parts/Prose";
import { CallTree, Cells } from "./Drawings";
import { Listing } from "./Listing";

const PACE_MS = 700;

export function Stepper({ walk, address }: { walk: Walk; address: Address }): JSX.Element {
  const [wanted, setWanted] = useState(0);
  const [isPlaying, setIsPlaying] = useState(false);
  const last = walk.frames.length - 1;
  const now = Math.min(wanted, last);
  useEffect(() => {
    if (!isPlaying) return;
    if (now === last) return setIsPlaying(false);
    const timer = setTimeout(() => setWanted(now + 1), PACE_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, now]);
  const go = (frame: number): void => {
    setIsPlaying(false);
    setWanted(Math.min(Math.max(frame, 0), last));
  };
  const frame = walk.frames[now];
  return (
    <div class="stepper card" role="group" aria-label={`The ${walk.method} method, step by step`}>
      <Listing address={address} method={walk.method} running={frame?.line} />
      <div class="drawings">
        {walk.calls.length > 0 && <CallTree walk={walk} now={now} />}
        {walk.cells.length > 0 && <Cells walk={walk} now={now} />}
        <p class="aside legend">
          <Worth wins /> win <Worth wins={false} /> loss <span class="worth open" /> not yet known.{" "}
          {walk.note}
        </p>
      </div>
      <div class="steps">
        <p class="said" aria-live={isPlaying ? "off" : "polite"}>
          {frame?.words}
        </p>
        <div class="switches">
          <button aria-disabled={now === 0} onClick={() => go(now - 1)}>
            Back
          </button>
          <button class="primary" aria-disabled={now === last} onClick={() => go(now + 1)}>
            Next
          </button>
          <button
            onClick={() => {
              if (now === last) setWanted(0);
              setIsPlaying(!isPlaying);
            }}
          >
            {isPlaying ? "Pause" : "Run"}
          </button>
          <input
            type="range"
            aria-label="Step"
            max={last}
            value={now}
            onInput={(event) => go(event.currentTarget.valueAsNumber)}
          />
          <span class="aside count">
            {now + 1} of {last + 1}
          </span>
        </div>
      </div>
    </div>
  );
}
