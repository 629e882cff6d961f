import type { Address } from "../address";
import type { Brief, Refusal, Task } from "../engine/types";
import { type Answer, useAnswer } from "../engine/useAnswer";
import type { Language } from "./protocol";
import { type Checking, useCheck } from "./useCheck";
import { type Draft, useDraft } from "./useDraft";

/** How many times a judge's time a run is given. Python is slower in a browser. */
const PATIENCE: Record<Language, number> = { python: 3, javascript: 1 };

/** A problem, the reader's code for it, and the check of that. */
export interface Work {
  language: Language;
  brief: Answer<Brief>;
  draft: Draft;
  text: string;
  check: Checking;
  refusal: Refusal | undefined;
}

export function useWork(address: Address, task: Task): Work {
  const language = address.get("language") === "javascript" ? "javascript" : "python";
  const brief = useAnswer({ kind: "brief", task });
  const draft = useDraft(task.problem, language);
  const text = draft.text ?? brief.lastReply?.[language] ?? "";
  const seconds = Math.ceil(PATIENCE[language] * (brief.lastReply?.seconds ?? 2));
  const wanted = address.get("function") ?? "";
  const check = useCheck(draft.key, { task, language, text, function: wanted, seconds });
  const refusal =
    check.state.kind === "refused" && !check.isOutdated ? check.state.refusal : brief.refusal;
  return { language, brief, draft, text, check, refusal };
}
