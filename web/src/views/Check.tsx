import type { JSX } from "preact";
import type { Address } from "../address";
import { Elsewhere } from "../check/Elsewhere";
import { Hints } from "../check/Hints";
import { ProblemFile } from "../check/ProblemFile";
import { useWork } from "../check/useWork";
import { Workbench } from "../check/Workbench";
import { useAnswer } from "../engine/useAnswer";
import { Field, Select } from "../parts/Field";
import { NoAnswer } from "../parts/NoAnswer";
import { Prose } from "../parts/Prose";
import { solution } from "../solutions";

/** Stands for the name of a problem that is given as the text of its file. */
const OWN = "your-own";

export function Check({ address }: { address: Address }): JSX.Element {
  const value = (name: string): string => address.get(name) ?? "";
  const file = address.get("file");
  const problem = file === null ? (address.get("problem") ?? "plain") : OWN;
  const task = { problem, file, least: value("least"), most: value("most"), moves: value("set") };
  const work = useWork(address, task);
  const { language, brief, draft, refusal } = work;
  const problems = useAnswer({ kind: "problems" }).reply ?? [];
  const field = (name: string, label: string, placeholder: string, key = name): JSX.Element => (
    <Field
      {...{ name, label, placeholder, refusal }}
      value={value(key)}
      onInput={(text) => address.change({ [key]: text || null }, key)}
    />
  );
  return (
    <>
      <h1>Check your code</h1>
      <p class="lead">
        Give a function, or a whole program that reads its input. If it is wrong, you get the
        smallest case found that shows it, and often the cause.
      </p>
      <div class="stage check">
        <Workbench
          {...{ address, work }}
          tools={
            brief.lastReply?.is_coin_game && (
              <button class="small" onClick={() => draft.replace(solution(language, "table"))}>
                Insert the lesson’s table
              </button>
            )
          }
        />
        <section aria-label="The problem">
          <div class="form compact">
            <Select
              label="Problem"
              options={[...problems, [OWN, "Your own problem, starting from this one"]]}
              value={problem}
              onChange={(name) =>
                address.change({
                  ...{ least: null, most: null, set: null },
                  ...(name === OWN
                    ? { problem: null, file: brief.lastReply?.file ?? "" }
                    : { problem: name, file: null }),
                })
              }
            />
            {file !== null && (
              <ProblemFile
                text={file}
                refusal={refusal}
                onInput={(file) => address.change({ file }, "file")}
              />
            )}
            <div class="fields">
              {field("least", "Smallest pile", "as stated")}
              {field("most", "Largest pile", "as stated")}
            </div>
            <div class="fields">
              {field("function", "Function", "the one that fits")}
              {problem === "plain" && field("moves", "Fixed moves", "1, x, y", "set")}
            </div>
          </div>
          <div class="statement">
            {brief.reply ? <Prose text={brief.reply.statement} /> : <NoAnswer answer={brief} />}
          </div>
          <Hints problem={problem} hints={brief.reply?.hints ?? []} />
        </section>
      </div>
      {brief.reply && <Elsewhere task={task} flags={brief.reply.flags} />}
    </>
  );
}
