import type { JSX } from "preact";
import type { Address } from "../address";
import type { Flight } from "../engine/types";
import { ladderLink } from "./links";
import { useProgress } from "./useProgress";

/** The problems of one chapter, each with its tick. */
export function Rungs({ flight, address }: { flight: Flight; address: Address }): JSX.Element {
  const { hasPassed } = useProgress();
  return (
    <ol class="rungs">
      {flight.rungs.map(([name, source]) => (
        <li key={name}>
          <a href={ladderLink(address, name)}>
            <Tick isSet={hasPassed(name)} /> {source}
          </a>
        </li>
      ))}
    </ol>
  );
}

export function Tick({ isSet }: { isSet: boolean }): JSX.Element {
  return (
    <span class={isSet ? "tick set" : "tick"} role="img" aria-label={isSet ? "Passed:" : "Open:"}>
      {isSet && "✓"}
    </span>
  );
}
