import { Fragment, type JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Address, fieldsOf } from "../address";
import { useAnswer } from "../engine/useAnswer";
import { Live } from "../learn/Live";
import { CHAPTERS, type Chapter, OPENING } from "../learn/parts";
import { Field } from "../parts/Field";
import { NoAnswer } from "../parts/NoAnswer";
import "../styles/code.css";
import "../styles/lesson.css";
import "../styles/stepper.css";

export function Learn({ address }: { address: Address }): JSX.Element {
  const fields = fieldsOf(address);
  const answer = useAnswer({ kind: "lesson", fields });
  const [wanted, isLaidOut] = [address.get("part"), (answer.reply ?? answer.refusal) !== undefined];
  const visit = (name: string | null): void => {
    const heading = CHAPTERS.some((it) => it.name === name) && document.getElementById(`${name}`);
    if (heading) heading.scrollIntoView();
  };
  const hasBeenLaidOut = useLatch(isLaidOut);
  useEffect(() => visit(wanted), [wanted, hasBeenLaidOut]);
  const body = ({ parts }: Chapter): JSX.Element[] =>
    parts.map(({ html, live }, index) => (
      <Fragment key={index}>
        <div class="text" dangerouslySetInnerHTML={{ __html: html }} />
        {live.length > 0 && <Live words={live} address={address} content={answer.reply} />}
      </Fragment>
    ));
  return (
    <article class="lesson">
      <h1>{OPENING.title}</h1>
      {body(OPENING)}
      <div class="numbers" role="group" aria-label="The position">
        <div class="fields">
          {(["n", "x", "y"] as const).map((name) => (
            <Field
              key={name}
              name={name}
              label={name}
              value={fields[name]}
              refusal={answer.refusal}
              onInput={(text) =>
                address.change(
                  { [name]: text, moves: null, game: null, limit: null, misere: null },
                  name,
                )
              }
            />
          ))}
        </div>
        {!answer.reply && !answer.refusal?.field && <NoAnswer answer={answer} />}
      </div>
      <nav class="contents" aria-label="The lesson">
        <ol>
          {CHAPTERS.map(({ name, title }) => (
            <li key={name}>
              <a href={address.link("learn", { part: name })} onClick={() => visit(name)}>
                {title}
              </a>
            </li>
          ))}
        </ol>
      </nav>
      {CHAPTERS.map((chapter, index) => (
        <section key={chapter.name} id={chapter.name}>
          <h2>
            <span class="number">{index + 1}</span> {chapter.title}
          </h2>
          {body(chapter)}
        </section>
      ))}
    </article>
  );
}

/** Whether `isSo` has ever held. */
function useLatch(isSo: boolean): boolean {
  const latch = useRef(false);
  return (latch.current ||= isSo);
}
