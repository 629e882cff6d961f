import type { JSX } from "preact";
import flights from "virtual:ladder";
import type { Address } from "../address";
import type { Chapter } from "../engine/types";
import "../styles/course.css";
import { courseLink, ladderLink } from "./links";

interface Props {
  address: Address;
  current: Chapter | "lesson" | "ladder";
}

/** The parts of the course, above each of them. */
export function Signpost({ address, current }: Props): JSX.Element {
  const stops = [
    ["lesson", "The coin game", address.link("learn", { part: null })],
    ...flights.map(({ chapter, title }) => [chapter, title, courseLink(address, chapter)]),
    ["ladder", "The ladder", ladderLink(address)],
  ];
  return (
    <nav class="signpost" aria-label="The course">
      {stops.map(([name, title, href]) => (
        <a key={name} href={href} aria-current={name === current && "page"}>
          {title}
        </a>
      ))}
    </nav>
  );
}
