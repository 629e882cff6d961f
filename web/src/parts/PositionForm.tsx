import type { ComponentChildren, JSX } from "preact";
import { type Address, type Changes, fieldsOf } from "../address";
import type { Refusal } from "../engine/types";
import { Field, Switch } from "./Field";

interface Props {
  address: Address;
  refusal: Refusal | undefined;
  /** A field in place of the piles. */
  children?: ComponentChildren;
}

export function PositionForm({ address, refusal, children }: Props): JSX.Element {
  const { n, x, y, moves, misere } = fieldsOf(address);
  // Another position is another game, so the moves played so far go.
  const change = (changes: Changes, group?: string): void =>
    address.change({ ...changes, played: null }, group);
  const field = (name: string, label: string, value: string): JSX.Element => (
    <Field
      {...{ name, label, value, refusal }}
      onInput={(text) => change({ [name]: text }, name)}
    />
  );
  return (
    <div class="form" role="group" aria-label="The position">
      <div class="fields">
        {children ?? field("n", "Coins, n", n)}
        {moves === null
          ? [field("x", "Move x", x), field("y", "Move y", y)]
          : field("moves", "Moves", moves)}
      </div>
      <p class="aside">
        {!children && (
          <>
            Try <code>10^1000</code> coins, or several piles: <code>3 5 8</code>.
          </>
        )}
        {moves !== null && (
          <>
            {" "}
            Moves may be <code>2,5,7</code>, <code>1..10</code>, <code>squares</code>,{" "}
            <code>primes</code>, <code>divisors</code> or <code>any</code>.
          </>
        )}
      </p>
      <div class="switches">
        <Switch
          label="Other moves"
          isOn={moves !== null}
          onChange={(isOn) => change({ moves: isOn ? `1,${x},${y}` : null })}
        />
        <Switch
          label="Misère play"
          isOn={misere}
          onChange={(isOn) => change({ misere: isOn ? "1" : null })}
        />
      </div>
    </div>
  );
}
