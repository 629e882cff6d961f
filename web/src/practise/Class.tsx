// A different sheet for each of a class, and their key. The two are printed apart.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Sheet, Syllabus } from "../engine/types";
import { useAnswer } from "../engine/useAnswer";
import { Field } from "../parts/Field";
import { NoAnswer } from "../parts/NoAnswer";
import { Words } from "../parts/Prose";
import { lasting } from "../storage";
import { Question } from "./Question";

/** Neither is part of the address, which a browser may print on each page. Both are kept for good. */
const [NAMES, CODE] = ["coingame-class-names", "coingame-class-code"];

const newCode = (): string => `${crypto.getRandomValues(new Uint32Array(1))[0]}`;

type Sheets = [name: string, Sheet][];

export function Class({ syllabus, length }: { syllabus: Syllabus; length: number }): JSX.Element {
  const [names, setNames] = useState(lasting.get(NAMES) ?? "30");
  const [code, setCode] = useState(() => lasting.get(CODE) ?? newCode());
  // It lasts until the print ends, so that any other print is that of the quiz on the screen.
  const [job, setJob] = useState<{ part: "sheets" | "key" }>();
  const answer = useAnswer({ kind: "class", class: names, secret: code, syllabus, length });
  const sheets = answer.isCurrent ? answer.reply : undefined;
  useEffect(() => {
    lasting.set(NAMES, names);
    lasting.set(CODE, code);
  }, [names, code]);
  useEffect(() => {
    if (!job) return;
    addEventListener("afterprint", () => setJob(undefined), { once: true });
    print();
  }, [job]);
  return (
    <>
      <div class="form">
        <label class="field">
          <span>A name a line, or how many sheets</span>
          <textarea
            rows={4}
            value={names}
            onInput={(event) => setNames(event.currentTarget.value)}
          />
        </label>
        <div class="fields">
          <Field
            name="secret"
            label="Class code"
            value={code}
            refusal={answer.refusal}
            onInput={setCode}
          />
          <button class="small" onClick={() => setCode(newCode())}>
            New code
          </button>
        </div>
        <p class="aside">
          The same code, names and settings give the same sheets. It is printed on the key, and on
          no sheet.{" "}
          {lasting.hasRefused(CODE) && "This browser will not keep it, so print the key now."}
        </p>
        <div class="switches">
          <button class="primary" disabled={!sheets} onClick={() => setJob({ part: "sheets" })}>
            {sheets?.length === 1 ? "Print the sheet" : `Print ${sheets?.length ?? "the"} sheets`}
          </button>
          <button disabled={!sheets} onClick={() => setJob({ part: "key" })}>
            Print the key
          </button>
        </div>
        {!answer.reply && <NoAnswer answer={answer} />}
      </div>
      {job && sheets && (
        <div class="printed handout">
          {job.part === "sheets" ? <Papers sheets={sheets} /> : <Key sheets={sheets} code={code} />}
        </div>
      )}
    </>
  );
}

function Papers({ sheets }: { sheets: Sheets }): JSX.Element[] {
  return sheets.map(([name, { rules, cards }], index) => (
    <section key={index} class="paper">
      <div class="name-line">
        Name: <span>{name}</span> Sheet {index + 1}
      </div>
      <p>
        <Words text={rules} />
      </p>
      <ol class="questions">
        {cards.map((card, place) => (
          <Question key={place} card={card} />
        ))}
      </ol>
    </section>
  ));
}

function Key({ sheets, code }: { sheets: Sheets; code: string }): JSX.Element {
  return (
    <>
      <h2>Key, for the class code {code}</h2>
      <div class="key">
        {sheets.map(([name, { cards }], index) => (
          <section key={index}>
            <h3>
              Sheet {index + 1}
              {name && `: ${name}`}
            </h3>
            <ol>
              {cards.map(({ key }, place) => (
                <li key={place}>
                  <Words text={key} />
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
    </>
  );
}
