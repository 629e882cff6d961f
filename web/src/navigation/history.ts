// The one rule for history: every change is a step for Back, and keystrokes in one field are one
// change until the typing pauses. Back, a reload and a view's tab return to where the reader was
// scrolled. Any other link opens at the top, or at its `part`.
import { type Address, changed, link, type Place, placeOf, type ViewName } from "../address";
import { ofThisTab } from "../storage";
import { scrollToSpot } from "./scroll";
import { keep, settingsOf } from "./settings";

const PAUSE_MS = 700;
const KEY = "coingame-scrolls";

/** By view, and by the id that each step has as its `history.state`. */
const scrolls = ofThisTab.getJson<Record<string, number>>(KEY, {});
let current: { place: Place; id: string } | undefined;
let typing: { field: string; time: number } | undefined;
let show: (place: Place, address: Address) => void;

function leave(): void {
  if (!current) return;
  scrolls[current.id] = scrolls[current.place.view] = scrollY;
  ofThisTab.setJson(KEY, scrolls);
  typing = undefined;
}

/** Shows the step that the browser is at. */
function arrive(): { place: Place; id: string } {
  if (typeof history.state !== "string" || !history.state.startsWith("step ")) {
    history.replaceState(`step ${Math.random()}`, "");
  }
  current = { place: placeOf(location.hash), id: history.state as string };
  keep(current.place);
  show(current.place, addressOf(current.place));
  return current;
}

function addressOf({ view, values }: Place): Address {
  return {
    get: (name) => values[name] ?? null,
    link: (other, changes) => link(other, settingsOf(other, changes)),
    change(changes, typedIn) {
      // A view that was left may still finish its work.
      if (current?.place.view !== view) return;
      const before = current.place.values;
      // An emptied field is on its way to another value, however long that takes.
      const goesOn =
        typing !== undefined &&
        typing.field === typedIn &&
        (performance.now() - typing.time < PAUSE_MS || before[typing.field] === "");
      leave();
      history[goesOn ? "replaceState" : "pushState"](
        null,
        "",
        link(view, changed(before, changes)),
      );
      typing = typedIn === undefined ? undefined : { field: typedIn, time: performance.now() };
      arrive();
    },
  };
}

/** Opens `view` as it was left. */
export function returnTo(view: ViewName): void {
  if (view === current?.place.view) return;
  leave();
  history.pushState(null, "", link(view, settingsOf(view)));
  arrive();
  scrollToSpot(scrolls[view] ?? 0);
}

/** Calls `onChange` now, and whenever the address changes. It must draw the view before it returns. */
export function followAddress(onChange: typeof show): void {
  const follow = (): void => {
    leave();
    const { place, id } = arrive();
    scrollToSpot(scrolls[id] ?? place.values.part ?? 0);
  };
  show = onChange;
  history.scrollRestoration = "manual";
  addEventListener("popstate", follow);
  addEventListener("pagehide", leave);
  follow();
}
