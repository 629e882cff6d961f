// The address holds all that the page shows: `#/solve?n=5&x=3&y=4`. These forms are kept for good.
import { useEffect, useState } from "preact/hooks";
import type { Fields } from "./engine/types";

/** `null` removes a value. */
export type Changes = Record<string, string | null>;

export interface Address {
  view: string;
  get(name: string): string | null;
  /** A link to another view of the same position. */
  link(view: string, more?: Record<string, string>): string;
  /** Changes in a row with one `group`, such as the keys typed in a field, are one step for Back. */
  change(changes: Changes, group?: string): void;
}

/** What goes along from one view to another. */
const KEPT = ["n", "x", "y", "moves", "game", "limit", "misere", "language"];

function written(view: string, values: Iterable<[string, string]>): string {
  const query = new URLSearchParams([...values]).toString();
  return `#/${view}${query && "?"}${query}`;
}

export function link(view: string, values: Record<string, string>): string {
  return written(view, Object.entries(values));
}

export function useAddress(): Address {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  const [, view = "", query] = /^#\/(\w*)\??(.*)/.exec(hash) ?? [];
  const values = new URLSearchParams(query);
  return {
    view,
    get: (name) => values.get(name),
    link: (other, more = {}) =>
      written(other, [
        ...[...values].filter(([name]) => KEPT.includes(name)),
        ...Object.entries(more),
      ]),
    change(changes, group) {
      for (const [name, value] of Object.entries(changes)) {
        if (value === null) values.delete(name);
        else values.set(name, value);
      }
      const next = written(view || "solve", values);
      if (group && history.state === group) history.replaceState(group, "", next);
      else history.pushState(group, "", next);
      setHash(next);
    },
  };
}

export function fieldsOf(address: Address): Fields {
  return {
    n: address.get("n") ?? "12",
    x: address.get("x") ?? "3",
    y: address.get("y") ?? "4",
    moves: address.get("moves"),
    game: address.get("game"),
    limit: address.get("limit"),
    misere: address.get("misere") === "1",
  };
}
