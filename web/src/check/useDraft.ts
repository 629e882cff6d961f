import { useState } from "preact/hooks";
import type { Language } from "./protocol";

const BLANKS: Record<Language, string> = {
  python: `def first_wins(n, x, y):
    # Return True if the first player wins.
    return n % 2 == 1
`,
  javascript: `function firstWins(n, x, y) {
  // Return true if the first player wins.
  return n % 2 === 1;
}
`,
};

/** Drafts are stored under these names for good. */
const key = (language: Language): string => `coingame-draft-${language}`;

/** A browser may refuse all storage, or more of it. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

interface Draft {
  text: string;
  isUnsaved: boolean;
  write(text: string): void;
}

export function useDraft(language: Language): Draft {
  const [drafts, setDrafts] = useState<Partial<Record<Language, string>>>({});
  const [isUnsaved, setIsUnsaved] = useState(false);
  return {
    text:
      drafts[language] ?? attempt(() => localStorage.getItem(key(language))) ?? BLANKS[language],
    isUnsaved,
    write(text) {
      setDrafts((drafts) => ({ ...drafts, [language]: text }));
      setIsUnsaved(!attempt(() => (localStorage.setItem(key(language), text), true)));
    },
  };
}
