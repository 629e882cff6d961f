import type { JSX } from "preact";
import flights from "virtual:ladder";
import type { Address } from "../address";
import { courseLink, ladderLink } from "../course/links";
import { Rungs } from "../course/Rungs";
import { Signpost } from "../course/Signpost";
import { useProgress } from "../course/useProgress";
import { later } from "../parts/Later";
import "../styles/lesson.css";

/** It brings the editor, which the list does not need. */
const Rung = later(async () => (await import("../course/Rung")).Rung);
const NAMES = flights.flatMap(({ rungs }) => rungs.map(([name]) => name));

export function Ladder({ address }: { address: Address }): JSX.Element {
  const { hasPassed } = useProgress();
  const next = NAMES.find((name) => !hasPassed(name));
  if (NAMES.includes(address.get("problem") ?? "")) return <Rung address={address} />;
  return (
    <article class="lesson course">
      <Signpost address={address} current="ladder" />
      <h1>The ladder</h1>
      <p class="lead">
        Problems from real judges, the easiest first. Each has a starter, hints and a solution, and
        your code is checked here. You have passed {NAMES.filter(hasPassed).length} of{" "}
        {NAMES.length}.
      </p>
      {next && (
        <p>
          <a class="button primary" href={ladderLink(address, next)}>
            {next === NAMES[0] ? "Start" : "Go on"}
          </a>
        </p>
      )}
      {flights.map((flight) => (
        <section key={flight.chapter} class="flight">
          <h2>
            <a href={courseLink(address, flight.chapter)}>{flight.title}</a>
          </h2>
          <Rungs flight={flight} address={address} />
        </section>
      ))}
    </article>
  );
}
