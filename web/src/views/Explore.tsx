import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Address, fieldsOf } from "../address";
import { useAnswer } from "../engine/useAnswer";
import { Field, Switch } from "../parts/Field";
import { Picture } from "../parts/Picture";
import { PositionForm } from "../parts/PositionForm";

export function Explore({ address }: { address: Address }): JSX.Element {
  // The engine lays a picture out for its size, and a phone has more height to spare than width.
  const [size] = useState(innerWidth < 640 ? "360x400" : "1100x760");
  const [last, largest] = [address.get("to") ?? "199", address.get("largest") ?? "24"];
  const grundy = address.get("grundy") === "1";
  const plot = useAnswer({ kind: "plot", fields: { ...fieldsOf(address), n: last }, grundy, size });
  const map = useAnswer({ kind: "map", largest, size });
  return (
    <>
      <h1>Explore</h1>
      <section class="exhibit" aria-label="One game">
        <div>
          <h2>One game, pile by pile</h2>
          <PositionForm address={address} refusal={plot.refusal}>
            <Field
              name="n"
              label="Last pile"
              value={last}
              refusal={plot.refusal}
              onInput={(to) => address.change({ to }, "to")}
            />
          </PositionForm>
          <Switch
            label="Grundy values"
            isOn={grundy}
            onChange={(isOn) => address.change({ grundy: isOn ? "1" : null })}
          />
        </div>
        <Picture answer={plot} name="piles" />
      </section>
      <section class="exhibit" aria-label="Every game">
        <div>
          <h2>Every game, by its period</h2>
          <div class="form">
            <div class="fields">
              <Field
                name="largest"
                label="Largest move"
                value={largest}
                refusal={map.refusal}
                onInput={(largest) => address.change({ largest }, "largest")}
              />
            </div>
            <p class="aside">
              Point at a cell, or move with the arrow keys. Click or press Enter to open its game.
            </p>
          </div>
        </div>
        <Picture answer={map} name="periods" />
      </section>
    </>
  );
}
