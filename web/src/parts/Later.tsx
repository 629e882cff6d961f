import type { FunctionComponent, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Address } from "../address";

export type View = FunctionComponent<{ address: Address }>;

/** After this long a download may hang, so another try is offered. */
const PATIENCE_MS = 3000;

/** A view that is fetched only when it is opened, which keeps the first answer quick. */
export function later(load: () => Promise<View>): View {
  return function Later({ address }): JSX.Element {
    const [state, setState] = useState<{ View: View } | "loading" | "slow" | "failed">("loading");
    useEffect(() => {
      const timer = setTimeout(() => setState("slow"), PATIENCE_MS);
      load()
        .finally(() => clearTimeout(timer))
        .then(
          (View) => setState({ View }),
          () => setState("failed"),
        );
    }, []);
    if (typeof state === "object") return <state.View address={address} />;
    // A browser remembers a failed import until the page is loaded again.
    return (
      <div class="no-answer" role="status">
        {state === "failed" ? (
          <p>This part could not be loaded. Check your connection.</p>
        ) : (
          <progress aria-label="Loading" />
        )}
        {state !== "loading" && <button onClick={() => location.reload()}>Try again</button>}
      </div>
    );
  };
}
