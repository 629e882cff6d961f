import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Pitfall } from "../engine/types";
import { Switch } from "../parts/Field";
import { Prose, Worth } from "../parts/Prose";

export function Slip({ pitfall }: { pitfall: Pitfall }): JSX.Element {
  const [isMade, setIsMade] = useState(false);
  const { name, heading, right, wrong, verdict } = pitfall;
  return (
    <div class="slip" role="group" aria-label={`The pitfall ${name}`}>
      <div class="switches">
        <Switch label="Make this mistake" isOn={isMade} onChange={setIsMade} />
        <span class="aside">{heading}</span>
      </div>
      <ol class="strip">
        {(isMade ? wrong : right).map(({ name, wins }, place) => (
          <li key={name}>
            <span>{name}</span>
            <Worth wins={wins} />
            {wins !== right[place]?.wins && (
              <span class="cross" role="img" aria-label="which is wrong">
                ×
              </span>
            )}
          </li>
        ))}
      </ol>
      <div aria-live="polite">{isMade && <Prose text={verdict} />}</div>
    </div>
  );
}
