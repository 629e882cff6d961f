// Scrolls to a place, and stays there while answers arrive and change the height of the page, until
// the reader does anything.

/** A distance from the top, or the id of an element, which then takes the focus too. */
export type Spot = number | string;

let wanted: Spot | undefined;
let reached = 0;
let heightWhenReached = 0;

function reach(): void {
  if (typeof wanted === "number") scrollTo(0, wanted);
  else if (wanted !== undefined) {
    const element = document.getElementById(wanted);
    if (element) element.scrollIntoView();
    else scrollTo(0, 0);
    element?.querySelector<HTMLElement>("[tabindex='-1']")?.focus({ preventScroll: true });
  }
  reached = scrollY;
  heightWhenReached = document.body.offsetHeight;
}

export function scrollToSpot(spot: Spot): void {
  wanted = spot;
  reach();
}

new ResizeObserver(reach).observe(document.body);
for (const event of ["keydown", "pointerdown", "wheel", "input"]) {
  addEventListener(event, () => (wanted = undefined), { passive: true, capture: true });
}
addEventListener("scroll", () => {
  // When the page grows, the browser scrolls to keep its content in view, and may report that before
  // the new size. It is not the reader's doing.
  if (document.body.offsetHeight !== heightWhenReached) return;
  if (Math.abs(scrollY - reached) > 1) wanted = undefined;
});
