import type { JSX } from "preact";
import { type Address, fieldsOf } from "../address";
import type { Overview } from "../engine/types";
import { useAnswer } from "../engine/useAnswer";
import { NoAnswer } from "../parts/NoAnswer";
import { PositionForm } from "../parts/PositionForm";
import { Prose, Strip, Worth } from "../parts/Prose";
import { Position } from "../parts/Scenes";

export function Solve({ address }: { address: Address }): JSX.Element {
  const answer = useAnswer({ kind: "solve", fields: fieldsOf(address) });
  const { reply } = answer;
  return (
    <>
      <div class="stage">
        <div>
          <h1>Who takes the last coin?</h1>
          <p class="lead">
            A and B take turns, A first. In the classic game a move takes 1, x or y coins from a
            pile of n, and the last coin wins.
          </p>
          <PositionForm address={address} refusal={answer.refusal} />
        </div>
        <section class="table" aria-label="The answer">
          {reply && <Position scene={reply.scene} heaps={reply.heaps} />}
          <div class="verdict" role="status">
            {reply ? <Prose text={reply.verdict} /> : <NoAnswer answer={answer} />}
          </div>
          {reply && (
            <>
              <p class="aside">
                {reply.heading} {reply.rules}
              </p>
              <a class="button" href={address.link("play")}>
                Play this position
              </a>
            </>
          )}
        </section>
      </div>
      {reply && <Reasons overview={reply} />}
    </>
  );
}

function Reasons({ overview }: { overview: Overview }): JSX.Element {
  const { proof, strip, rule, all_moves } = overview;
  return (
    <div class="columns">
      <section>
        <h2>Why</h2>
        <Prose text={proof} />
        {all_moves.length > 0 && (
          <details>
            <summary>Every winning move</summary>
            <pre tabIndex={0}>{all_moves.join("\n")}</pre>
          </details>
        )}
      </section>
      {rule && (
        <section>
          <h2>The pattern</h2>
          <p>{rule}</p>
          <Strip stops={strip} />
          <p class="aside legend" hidden={strip.length === 0}>
            <Worth wins /> the player to move wins <Worth wins={false} /> loses
          </p>
        </section>
      )}
    </div>
  );
}
