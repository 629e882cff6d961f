import highlighter from "highlight.js/lib/core";
import cpp from "highlight.js/lib/languages/cpp";
import java from "highlight.js/lib/languages/java";
import javascript from "highlight.js/lib/languages/javascript";
import python from "highlight.js/lib/languages/python";
import rust from "highlight.js/lib/languages/rust";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Address } from "../address";
import type { Line } from "../engine/types";
import { Copy } from "../parts/Copy";
import { Radios, Switch } from "../parts/Field";
import { solution, solutionForJudge } from "../solutions";

const LANGUAGES: [string, string][] = [
  ["python", "Python"],
  ["cpp", "C++"],
  ["java", "Java"],
  ["javascript", "JavaScript"],
  ["rust", "Rust"],
];
for (const [name, grammar] of Object.entries({ cpp, java, javascript, python, rust })) {
  highlighter.registerLanguage(name, grammar);
}

/** Each is the last line of a listing that matches, in any language. */
const LINES: Record<Line, RegExp> = {
  base: /base case/,
  start: /(def|function|fn|bool|boolean) (first_wins|firstWins)\(|for \(?\w* ?i\b|forget a pile/,
  test: /take <= /,
  recall: /solved before/,
  win: /leaves a losing/,
  loss: /no move does|for .*take|^\s*(return )?memo(\[&?i\]|\.get\(i\));?$/,
  answer: /\b(dp|wins)[[(]n\b/,
};
const MEMO_START = /if (?!.*take).*memo/;

interface Props {
  address: Address;
  method: string;
  running: Line | undefined;
}

export function Listing({ address, method, running }: Props): JSX.Element {
  const [language] = LANGUAGES.find(([name]) => name === address.get("language")) ?? ["python"];
  const [forJudge, wantsJudge] = [
    solutionForJudge(language, method),
    address.get("form") === "judge",
  ];
  const text = (wantsJudge && forJudge) || solution(language, method);
  const lines = text.trimEnd().split("\n");
  const coloured = useMemo(
    () => lines.map((line) => highlighter.highlight(line, { language }).value),
    [text],
  );
  const wanted = running === "start" && method === "memo" ? MEMO_START : running && LINES[running];
  const marked = lines.findLastIndex((line) => wanted?.test(line));
  const frame = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const [box, line] = [frame.current, frame.current?.children[marked]];
    if (box && line instanceof HTMLElement) box.scrollTop = line.offsetTop - box.clientHeight / 2;
  }, [marked, text]);
  return (
    <div class="listing">
      <div class="switches apart">
        <Radios
          label={`Language of the ${method} listing`}
          options={LANGUAGES}
          value={language}
          onChange={(language) => address.change({ language })}
        />
        {forJudge && (
          <Switch
            label="For a judge"
            isOn={wantsJudge}
            onChange={(isOn) => address.change({ form: isOn ? "judge" : null })}
          />
        )}
        <Copy text={text} />
      </div>
      <pre tabIndex={0} ref={frame}>
        {coloured.map((__html, number) => (
          <span
            key={number}
            class="line"
            aria-current={number === marked && "step"}
            dangerouslySetInnerHTML={{ __html: `${__html}\n` }}
          />
        ))}
      </pre>
    </div>
  );
}
