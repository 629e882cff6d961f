// The engine's text as HTML.
import type { ComponentChild, JSX } from "preact";
import type { Block, Pointer, Span, Stop, Text } from "../engine/types";

const PLACES: Record<Pointer, string> = {
  all_moves: "“Every winning move” below",
  value_table: "Explore",
  period: "Solve",
  budget: "the command’s budget",
  memory: "the command’s limit on memory",
  stack: "the command below and its option --stack",
  piles_from_one: "1 as the “Smallest pile”",
  timeout: "the command below and a longer --timeout",
};

/** A message of the engine, which puts what is to be typed, or was, between backticks. */
export function Words({ text }: { text: string }): JSX.Element {
  const parts = text.split(/`([^`]+)`/);
  return <>{parts.map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}

/** A refusal or an objection, as a sentence. */
export function Fault({
  text,
  ...rest
}: {
  text: string;
  id?: string;
  role?: "alert";
}): JSX.Element {
  const sentence = text.replace(/^[a-z]+(?= )/, (word) => word[0]?.toUpperCase() + word.slice(1));
  return (
    <p class="fault" {...rest}>
      <Words text={sentence} />
    </p>
  );
}

function span({ kind, content }: Span): ComponentChild {
  switch (kind) {
    case "plain":
      return <Words text={content} />;
    case "strong":
      return <strong>{content}</strong>;
    case "code":
      return <code>{content}</code>;
    case "pointer":
      return PLACES[content];
  }
}

function block(block: Block): ComponentChild {
  switch (block.kind) {
    case "line":
    case "paragraph":
      return <p>{block.content.map(span)}</p>;
    case "item":
      return <p class="item">{block.content.map(span)}</p>;
    case "figures":
      return <pre tabIndex={0}>{block.content.join("\n")}</pre>;
    case "strip":
      return <Strip stops={block.content} />;
    case "gap":
      return null;
  }
}

export function Prose({ text }: { text: Text }): JSX.Element {
  return <div class="prose">{text.map(block)}</div>;
}

/** A win is a filled W and a loss a hollow L, so neither rests on colour. */
export function Worth({ wins }: { wins: boolean }): JSX.Element {
  return (
    <span class={wins ? "worth win" : "worth loss"} role="img" aria-label={wins ? "wins" : "loses"}>
      {wins ? "W" : "L"}
    </span>
  );
}

export function Strip({ stops }: { stops: Stop[] }): JSX.Element {
  return (
    <ol class="strip">
      {stops.map(({ name, wins }) => (
        <li key={name}>
          <span>{name}</span>
          <Worth wins={wins} />
        </li>
      ))}
    </ol>
  );
}
