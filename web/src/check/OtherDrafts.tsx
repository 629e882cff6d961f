import type { JSX } from "preact";
import type { Draft } from "./useDraft";

export function OtherDrafts({ draft }: { draft: Draft }): JSX.Element | null {
  if (draft.others.length === 0) return null;
  return (
    <section class="drafts" aria-label="Other drafts">
      <h2>Other drafts</h2>
      <p class="aside">These were replaced, or were written in another tab.</p>
      {draft.others.map((text) => (
        <div key={text}>
          <pre tabIndex={0}>{text}</pre>
          <div class="switches">
            <button class="small" onClick={() => draft.replace(text)}>
              Bring it back
            </button>
            <button
              class="small"
              onClick={() => confirm("Delete this draft?") && draft.discard(text)}
            >
              Delete
            </button>
          </div>
        </div>
      ))}
    </section>
  );
}
