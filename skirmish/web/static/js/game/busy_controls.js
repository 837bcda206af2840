// News from another screen must not redraw a control while it is in someone's hand.

const LONGEST_HOLD_MS = 5000;
const GLANCE_MS = 40;

let pressed = false;
addEventListener("pointerdown", () => (pressed = true), true);
for (const type of ["pointerup", "pointercancel"]) {
  // The click comes after the release.
  addEventListener(type, () => setTimeout(() => (pressed = false), GLANCE_MS), true);
}

function picking() {
  return CSS.supports("selector(:open)") && Boolean(document.querySelector(".camp select:open"));
}

/** Resolves once no button is half pressed and no list is open, or after a few seconds. */
export async function handsOff() {
  const until = performance.now() + LONGEST_HOLD_MS;
  while ((pressed || picking()) && performance.now() < until) {
    await new Promise((resolve) => setTimeout(resolve, GLANCE_MS));
  }
}
