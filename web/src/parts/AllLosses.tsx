import type { JSX } from "preact";
import type { Text } from "../engine/types";
import { Prose } from "./Prose";

/** The rest of a list of losing piles that a sentence has cut short, if it has. */
export function AllLosses({ text }: { text: Text | null }): JSX.Element | null {
  if (!text) return null;
  return (
    <details class="all-losses">
      <summary>The whole list</summary>
      <Prose text={text} />
    </details>
  );
}
