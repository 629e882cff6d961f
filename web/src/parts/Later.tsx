import type { FunctionComponent, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Address } from "../address";

type View = FunctionComponent<{ address: Address }>;

/** A view that is fetched only when it is opened, which keeps the first answer quick. */
export function later(load: () => Promise<View>): View {
  return function Later({ address }): JSX.Element {
    const [state, setState] = useState<{ View: View } | "failed">();
    useEffect(() => {
      load().then(
        (View) => setState({ View }),
        () => setState("failed"),
      );
    }, []);
    if (state === undefined) return <progress aria-label="Loading" />;
    if (state !== "failed") return <state.View address={address} />;
    // A browser remembers a failed import until the page is loaded again.
    return (
      <div class="no-answer" role="alert">
        <p>This part could not be loaded. Check your connection.</p>
        <button onClick={() => location.reload()}>Try again</button>
      </div>
    );
  };
}
