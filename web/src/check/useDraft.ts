// A draft for each problem and language. No text is overwritten unseen: one that a button or another
// tab replaces is set aside among the other drafts, until the user deletes it.
import { useEffect, useState } from "preact/hooks";
import { lasting, ofThisTab } from "../storage";
import type { Language } from "./protocol";

export interface Draft {
  /** Tells it from the drafts of other problems and languages. */
  key: string;
  /** None until something is written. */
  text: string | undefined;
  others: string[];
  isUnsaved: boolean;
  /** For an edit. */
  write(text: string): void;
  /** Sets the draft aside for `text`. */
  replace(text: string): void;
  discard(other: string): void;
}

/** Drafts are stored under these names for good. */
function keyOf(problem: string, language: Language): string {
  return `coingame-draft-${language}${problem === "plain" ? "" : `-${problem}`}`;
}

const othersKey = (key: string): string => `${key}:others`;
const othersOf = (key: string): string[] => lasting.getJson<string[]>(othersKey(key), []);

function setOthers(key: string, others: (string | undefined)[]): void {
  lasting.setJson(othersKey(key), [...new Set(others.filter((text) => text?.trim()))]);
}

// A tab that has written a draft keeps its own copy, which it sets aside when another tab takes over.
addEventListener("storage", ({ key, oldValue, newValue }) => {
  if (key === null || oldValue === null || oldValue === newValue) return;
  if (oldValue === ofThisTab.get(key)) setOthers(key, [oldValue, ...othersOf(key)]);
});

export function useDraft(problem: string, language: Language): Draft {
  const [, setVersion] = useState(0);
  const redraw = (): void => setVersion((version) => version + 1);
  useEffect(() => addEventListener("storage", redraw), []);
  const key = keyOf(problem, language);
  const current = (): string | undefined => ofThisTab.get(key) ?? lasting.get(key);
  const store = (text: string, others: (string | undefined)[]): void => {
    setOthers(
      key,
      others.filter((other) => other !== text),
    );
    // Where there is no room to set a text aside, it keeps its place.
    if (!lasting.hasRefused(othersKey(key))) lasting.set(key, text);
    ofThisTab.set(key, text);
    redraw();
  };
  const all = (): (string | undefined)[] => [lasting.get(key), ...othersOf(key)];
  const text = current();
  return {
    key,
    text,
    others: [...new Set(all())].filter(
      (other): other is string => !!other?.trim() && other !== text,
    ),
    isUnsaved: lasting.hasRefused(key) || lasting.hasRefused(othersKey(key)),
    write: (edited) =>
      store(
        edited,
        all().filter((other) => other !== current()),
      ),
    replace: (other) => store(other, [current(), ...all()]),
    discard: (unwanted) =>
      store(
        current() ?? "",
        all().filter((other) => other !== unwanted),
      ),
  };
}
