import type { JSX } from "preact";
import type { Token } from "../engine/types";

/** A row of coins or numbers, each with whether the move at hand takes it. */
export function Tokens({ tokens }: { tokens: [Token, boolean][] }): JSX.Element {
  if (tokens.every(([{ text }]) => !text)) {
    return (
      <div class="tokens pile" role="img" aria-label={`A pile of ${tokens.length}`}>
        <strong>{tokens.length}</strong>
        {tokens.map((_, place) => (
          <span key={place} class="coin" />
        ))}
      </div>
    );
  }
  const left = tokens.filter(([{ is_gone }]) => !is_gone).map(([{ text }]) => text);
  return (
    <div class="tokens" role="img" aria-label={`Left: ${left.join(", ") || "nothing"}`}>
      {tokens.map(([{ text, place, is_gone }, isTaken], index) => (
        <div key={index}>
          <span class={`token ${is_gone ? "gone" : isTaken ? "taken" : ""}`}>{text}</span>
          <small>{place}</small>
        </div>
      ))}
    </div>
  );
}
