import type { ComponentChildren, JSX } from "preact";
import named from "virtual:menu";
import { type Address, type Changes, fieldsOf } from "../address";
import type { Refusal } from "../engine/types";
import { ofThisTab } from "../storage";
import { Field, Select, Switch } from "./Field";

/** Each with a position to start from. */
const GAMES = [
  ["", "The coin game", "12"],
  ...named.flatMap(({ name, menu }) => (menu ? [[name, ...menu] as const] : [])),
  ["0.156", "Another, by its code or name", "12"],
] as const;

const UNPICTURED = named.filter((game) => !game.has_picture).map((game) => game.name);
/** What was last typed for each kind of game, and for “Other moves”, comes back with it. */
const keyOf = (kind: string): string => `coingame-form-${kind}`;

interface Props {
  address: Address;
  refusal: Refusal | undefined;
  /** For a picture of all piles up to some last one: the field for that, in place of the position. */
  lastPile?: ComponentChildren;
}

export function PositionForm({ address, refusal, lastPile }: Props): JSX.Element {
  const { n, x, y, moves, game, limit, misere } = fieldsOf(address);
  // Another position is another game, so the moves played so far go.
  const change = (changes: Changes, typedIn?: string): void =>
    address.change({ ...changes, played: null }, typedIn);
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
    ofThisTab.setJson(keyOf(chosen), { game, n, moves, limit });
    const fresh = { game: name || null, n: start, moves: null, limit: null };
    change(ofThisTab.getJson<Changes>(keyOf(name), fresh));
  };
  const chooseOtherMoves = (isOn: boolean): void => {
    if (moves !== null) ofThisTab.set(keyOf("moves"), moves);
    change({ moves: isOn ? (ofThisTab.get(keyOf("moves")) ?? `1,${x},${y}`) : null });
  };
  return (
    <div class="form" role="group" aria-label="The position">
      <div class="switches">
        <Select
          label="Game"
          options={GAMES.map(([name, words]) =>
            lastPile && UNPICTURED.includes(name)
              ? [name, `${words} (no picture)`, true]
              : [name, words],
          )}
          value={chosen}
          onChange={choose}
        />
      </div>
      <div class="fields">
        {lastPile ?? field("n", game === null ? "Coins, n" : "Piles", n)}
        {game === null &&
          (moves === null
            ? [field("x", "Move x", x), field("y", "Move y", y)]
            : field("moves", "Moves", moves))}
        {(chosen === other || refusal?.field === "game") &&
          field("game", "Code or name", game ?? "")}
        {(limit !== null ||
          named.some(({ name, has_limit }) => has_limit && game?.startsWith(name))) &&
          !lastPile &&
          field("limit", "First take at most", limit ?? "")}
      </div>
      <p class="aside">
        {chosen === other && (
          <>
            Such as <code>4.3</code> or <code>times-last:3</code>.
          </>
        )}
        {!lastPile && game === null && (
          <>
            Try <code>10^1000</code> coins, or several piles: <code>3 5 8</code>.
          </>
        )}
        {game === null && moves !== null && (
          <>
            {" "}
            Moves may be <code>2,5,7</code>, <code>1..10</code>, <code>squares</code>,{" "}
            <code>primes</code>, <code>all-but:2,3</code>, <code>divisors</code> or <code>any</code>
            .
          </>
        )}
      </p>
      <div class="switches">
        {game === null && (
          <Switch label="Other moves" isOn={moves !== null} onChange={chooseOtherMoves} />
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
