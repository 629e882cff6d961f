import type { JSX } from "preact";
import type { Address } from "../address";
import { Editor } from "../check/Editor";
import { Elsewhere } from "../check/Elsewhere";
import { OtherDrafts } from "../check/OtherDrafts";
import { ProblemFile } from "../check/ProblemFile";
import type { Language } from "../check/protocol";
import { Result } from "../check/Result";
import { useCheck } from "../check/useCheck";
import { useDraft } from "../check/useDraft";
import { useAnswer } from "../engine/useAnswer";
import { Field, Radios, Select } from "../parts/Field";
import { NoAnswer } from "../parts/NoAnswer";
import { Prose } from "../parts/Prose";
import { solution } from "../solutions";
import "../styles/code.css";
import "../styles/check.css";

const LANGUAGES: [Language, string][] = [
  ["python", "Python"],
  ["javascript", "JavaScript"],
];
/** How many times a judge's time a run is given. Python is slower in a browser. */
const PATIENCE: Record<Language, number> = { python: 3, javascript: 1 };
/** Stands for the name of a problem that is given as the text of its file. */
const OWN = "your-own";

export function Check({ address }: { address: Address }): JSX.Element {
  const [language] = LANGUAGES.find(([name]) => name === address.get("language")) ?? [
    "python" as const,
  ];
  const value = (name: string): string => address.get(name) ?? "";
  const file = address.get("file");
  const problem = file === null ? (address.get("problem") ?? "plain") : OWN;
  const task = { problem, file, least: value("least"), most: value("most"), moves: value("set") };
  const brief = useAnswer({ kind: "brief", task });
  const problems = useAnswer({ kind: "problems" }).reply ?? [];
  const draft = useDraft(problem, language);
  const text = draft.text ?? brief.lastReply?.[language] ?? "";
  const seconds = Math.ceil(PATIENCE[language] * (brief.lastReply?.seconds ?? 2));
  const check = useCheck(draft.key, { task, language, text, function: value("function"), seconds });
  const refusal =
    check.state.kind === "refused" && !check.isOutdated ? check.state.refusal : brief.refusal;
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
        <div>
          <div class="switches apart">
            <Radios
              label="Language"
              options={LANGUAGES}
              value={language}
              onChange={(language) => address.change({ language })}
            />
            {brief.lastReply?.is_coin_game && (
              <button class="small" onClick={() => draft.replace(solution(language, "table"))}>
                Insert the lesson’s table
              </button>
            )}
          </div>
          <Editor
            key={draft.key}
            {...{ language, text }}
            onChange={draft.write}
            onSubmit={check.start}
          />
          <div class="switches">
            <button
              class="primary"
              disabled={draft.text === undefined && !brief.isCurrent}
              onClick={check.isBusy ? check.stop : check.start}
            >
              {check.isBusy ? "Stop" : "Check"}
            </button>
            <span class={draft.isUnsaved ? "fault" : "aside"}>
              {draft.isUnsaved
                ? "This browser will not keep your draft; copy it before you leave."
                : "Your draft stays in this browser. Escape, then Tab, leaves the editor."}
            </span>
          </div>
          <div class="table result" role="status">
            {check.isOutdated && (
              <p class="hint">You have made changes since this check. Press Check to test them.</p>
            )}
            <Result state={check.state} />
          </div>
          <OtherDrafts draft={draft} />
        </div>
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
        </section>
      </div>
      {brief.reply && <Elsewhere task={task} flags={brief.reply.flags} />}
    </>
  );
}
