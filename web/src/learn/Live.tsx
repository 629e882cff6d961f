// The live parts of the lesson, by their names in docs/lesson.md.
import type { ComponentChild, JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Address, fieldsOf, link } from "../address";
import { courseLink } from "../course/links";
import type { Lesson, Pitfall } from "../engine/types";
import { useAnswer } from "../engine/useAnswer";
import { AllLosses } from "../parts/AllLosses";
import { NoAnswer } from "../parts/NoAnswer";
import { Prose, Strip, Worth } from "../parts/Prose";
import { Method } from "./Method";
import { Predict } from "./Predict";
import { PileGame } from "./PileGame";
import { Slip } from "./Slip";

type Content = [Lesson, Pitfall[]];

interface Place {
  words: string[];
  address: Address;
}

type Props = Place & { content: Content | undefined };

/** While there is no content the last one is hidden, so that the reader keeps their place and state. */
export function Live({ content, ...props }: Props): JSX.Element {
  const last = useRef(content);
  last.current = content ?? last.current;
  const own = ownPart(props);
  return (
    <div class="live" style={{ visibility: own || content ? "visible" : "hidden" }}>
      {own || (last.current && part(props, last.current))}
    </div>
  );
}

/** One that does not depend on the reader's numbers. */
function ownPart({ words: [name, first = "", ...rest], address }: Place): ComponentChild {
  if (name === "piles") return <PileGame moves={first} start={rest.join(" ")} />;
  return name === "next" && <Next address={address} />;
}

function part(
  { words: [name, first], address }: Place,
  [lesson, pitfalls]: Content,
): ComponentChild {
  switch (name) {
    case "worked":
      return <Worked lesson={lesson} />;
    case "predict":
      return <Predict prediction={lesson[first as "next_pile" | "winner" | "calls"]} />;
    case "walk": {
      const walk = lesson.walks.find(({ method }) => method === first);
      return walk && <Method key={lesson.heading} walk={walk} address={address} />;
    }
    case "comparison":
      return <Comparison address={address} />;
    case "period":
      return (
        <Predict prediction={lesson.period}>
          <AllLosses text={lesson.all_losses} />
          {lesson.period_rows.map(([name, stops]) => (
            <div key={name} class="period-row">
              <span class="aside">{name}</span>
              <Strip stops={stops} />
            </div>
          ))}
        </Predict>
      );
    case "pitfall": {
      const pitfall = pitfalls.find(({ name }) => name === first);
      return pitfall && <Slip pitfall={pitfall} />;
    }
    case "edges":
      return lesson.edges.map(([name, text]) => (
        <details key={name}>
          <summary>{name}</summary>
          <Prose text={text} />
        </details>
      ));
  }
}

function Worked({ lesson }: { lesson: Lesson }): JSX.Element {
  return (
    <ol class="card worked">
      {lesson.worked.map(([{ name, wins }, reason]) => (
        <li key={name}>
          <span class="few">
            {Array.from({ length: Number(name) }, (_, place) => (
              <span key={place} class="coin" />
            ))}
          </span>
          <Worth wins={wins} />
          <span>
            <strong>Pile {name}.</strong> {reason}
          </span>
        </li>
      ))}
    </ol>
  );
}

function Comparison({ address }: { address: Address }): JSX.Element {
  const answer = useAnswer({ kind: "compare", fields: fieldsOf(address) });
  return (
    <div class="card comparison" role="group" aria-label="The methods compared">
      <p class="question">{answer.reply?.heading}</p>
      {answer.reply?.bars.map(({ method, cost, length }) => (
        <div key={method} class="method">
          <strong>{method}</strong>
          <span class="cost">{cost}</span>
          <span
            class={length === null ? "bar endless" : "bar"}
            style={{ width: `${100 * (length ?? 1)}%` }}
          />
        </div>
      )) ?? <NoAnswer answer={answer} />}
      <p class="aside">{answer.reply?.scale}</p>
    </div>
  );
}

function Next({ address }: { address: Address }): JSX.Element {
  const { n, x, y } = fieldsOf(address);
  return (
    <div class="switches">
      <a class="button primary" href={courseLink(address, "win-or-lose")}>
        Go on to the course
      </a>
      <a class="button" href={address.link("check")}>
        Check your code
      </a>
      <a class="button" href={address.link("practise")}>
        Take the quiz
      </a>
      <a class="button" href={link("play", { n, x, y })}>
        Play the game
      </a>
    </div>
  );
}
