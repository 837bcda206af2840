// The browser's board.

import { button, el, fill } from "/static/js/lib/dom.js";

export function createBoard({ stage, bar }, seat) {
  const tug = (name, effort) => button(name, () => seat.answer({ tug: effort }));
  return {
    draw: (scene) => fill(stage, el("h1", {}, `The rope is at ${scene.rope}`)),
    animate: async () => {},
    ask: (question) => fill(bar, question && [tug("Pull", "pull"), tug("Heave", "heave")]),
    destroy: () => {},
  };
}
