import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Refusal } from "../engine/types";
import { Fault } from "../parts/Prose";
import { save } from "../save";

interface Props {
  text: string;
  refusal: Refusal | undefined;
  onInput(text: string): void;
}

/** A problem of the reader's own, as the text of its file. */
export function ProblemFile({ text, refusal, onInput }: Props): JSX.Element {
  const [id, faultId] = [useId(), useId()];
  const message = refusal?.field === "file" ? refusal.message : undefined;
  const lines = text.split("\n");
  return (
    <>
      <div class="field">
        <label for={id}>
          <span>The problem’s file, in TOML</span>
        </label>
        <div class="problem-file">
          <div aria-hidden="true">{lines.map((_, index) => `${index + 1}\n`)}</div>
          <textarea
            id={id}
            value={text}
            rows={lines.length + 1}
            wrap="off"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            aria-invalid={message !== undefined}
            aria-describedby={message && faultId}
            onInput={(event) => onInput(event.currentTarget.value)}
          />
        </div>
      </div>
      {message && <Fault id={faultId} role="alert" text={message} />}
      <div class="switches">
        <button class="small" onClick={() => save("problem.toml", new Blob([text]))}>
          Save as problem.toml
        </button>
        <span class="aside">The address holds it too, so a link shares it.</span>
      </div>
    </>
  );
}
