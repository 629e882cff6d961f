import type { ComponentChildren, JSX } from "preact";
import { type Address, type Changes, fieldsOf } from "../address";
import type { Refusal } from "../engine/types";
import { Field, Select, Switch } from "./Field";

/** Each with a position to start from. */
const GAMES = [
  ["", "The coin game", "12"],
  ["kayles", "Kayles", "9"],
  ["dawson-kayles", "Dawson’s Kayles", "11"],
  ["dawson-chess", "Dawson’s chess", "10"],
  ["officers", "Officers", "9"],
  ["grundy", "Grundy’s game", "9"],
  ["wythoff", "Wythoff’s game", "7 5"],
  ["staircase", "The staircase", "0 3 2 4 1"],
  ["fibonacci-nim", "Fibonacci Nim", "20"],
  ["0.156", "Another, by its code or name", "12"],
] as const;

interface Props {
  address: Address;
  refusal: Refusal | undefined;
  /** A field in place of the piles. */
  children?: ComponentChildren;
}

export function PositionForm({ address, refusal, children }: Props): JSX.Element {
  const { n, x, y, moves, game, limit, misere } = fieldsOf(address);
  // Another position is another game, so the moves played so far go.
  const change = (changes: Changes, group?: string): void =>
    address.change({ ...changes, played: null }, group);
  const field = (name: string, label: string, value: string): JSX.Element => (
    <Field
      {...{ name, label, value, refusal }}
      onInput={(text) => change({ [name]: text }, name)}
    />
  );
  const [other] = GAMES.at(-1) ?? GAMES[0];
  const [chosen] = GAMES.find(([name]) => name === (game ?? "") && game !== "") ?? [other];
  const choose = (name: string): void => {
    const start = GAMES.find(([known]) => known === name)?.[2] ?? n;
    change({ game: name || null, n: start, moves: null, limit: null });
  };
  return (
    <div class="form" role="group" aria-label="The position">
      <div class="fields">
        {children ?? field("n", game === null ? "Coins, n" : "Piles", n)}
        {game === null &&
          (moves === null
            ? [field("x", "Move x", x), field("y", "Move y", y)]
            : field("moves", "Moves", moves))}
        {(chosen === other || refusal?.field === "game") &&
          field("game", "Code or name", game ?? "")}
        {(limit !== null || /^(fibonacci-nim|times-last)/.test(game ?? "")) &&
          !children &&
          field("limit", "First take at most", limit ?? "")}
      </div>
      <p class="aside">
        {chosen === other && (
          <>
            Such as <code>4.3</code> or <code>times-last:3</code>.
          </>
        )}
        {!children && game === null && (
          <>
            Try <code>10^1000</code> coins, or several piles: <code>3 5 8</code>.
          </>
        )}
        {moves !== null && (
          <>
            {" "}
            Moves may be <code>2,5,7</code>, <code>1..10</code>, <code>squares</code>,{" "}
            <code>primes</code>, <code>all-but:2,3</code>, <code>divisors</code> or <code>any</code>
            .
          </>
        )}
      </p>
      <div class="switches">
        <Select
          label="Game"
          options={GAMES.map(([name, words]) => [name, words])}
          value={chosen}
          onChange={choose}
        />
        {game === null && (
          <Switch
            label="Other moves"
            isOn={moves !== null}
            onChange={(isOn) => change({ moves: isOn ? `1,${x},${y}` : null })}
          />
        )}
        <Switch
          label="Misère play"
          isOn={misere}
          onChange={(isOn) => change({ misere: isOn ? "1" : null })}
        />
      </div>
    </div>
  );
}
