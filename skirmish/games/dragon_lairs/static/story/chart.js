// Each side's strength, round by round. Lines differ by their dashes as well as by colour.

import { svg } from "/static/js/lib/dom.js";
import { percent } from "/static/js/lib/words.js";

/** @import { SideStory } from "../wire.js" */

const [WIDTH, HEIGHT] = [340, 132];
const PLOT = { left: 36, right: WIDTH - 10, top: 20, bottom: HEIGHT - 18 };
const DASHES = ["none", "7 3", "2 3", "8 3 2 3"];
const MOST_TICKS = 10;

/** @param {SideStory} side */
function stroke({ seat }) {
  return {
    class: "strength",
    "stroke-dasharray": seat === null ? "1 4" : DASHES[seat % DASHES.length],
    style: { stroke: seat === null ? "var(--ink)" : `var(--side-${seat})` },
  };
}

/**
 * A piece of the side's line, to name it by.
 * @param {SideStory} side
 */
export function swatch(side) {
  const box = { class: "swatch", viewBox: "0 0 26 8", "aria-hidden": true };
  return svg("svg", box, svg("path", { d: "M2,4H24", ...stroke(side) }));
}

/**
 * @param {SideStory[]} sides
 * @param {number} [turned] The round to pick out.
 */
export function strengthChart(sides, turned) {
  const rounds = sides[0].strength.length - 1;
  const most = Math.max(1, ...sides.flatMap((it) => it.strength));
  const { left, right, top, bottom } = PLOT;
  const x = (/** @type {number} */ round) => left + ((right - left) * round) / rounds;
  const y = (/** @type {number} */ share) => bottom - ((bottom - top) * share) / most;
  const every = Math.ceil(rounds / MOST_TICKS);
  const ticks = Array.from({ length: Math.floor(rounds / every) }, (_, at) => (at + 1) * every);
  const ends = sides.map((it) => `${it.name} ended at ${percent(it.strength[rounds])}.`);
  const name = `Strength by round. ${ends.join(" ")}`;
  return svg(
    "svg",
    { class: "strengths", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": name },
    svg("text", { x: left, y: 11 }, "Health left, by round"),
    turned !== undefined &&
      svg("rect", {
        class: "turned",
        x: x(turned - 1),
        y: top,
        width: x(1) - left,
        height: bottom - top,
      }),
    [0, 0.5, 1].flatMap((share) => [
      svg("path", { class: "rule", d: `M${left},${y(share)}H${right}` }),
      svg("text", { x: left - 4, y: y(share) + 4, "text-anchor": "end" }, `${share * 100}%`),
    ]),
    ticks.map((it) => svg("text", { x: x(it - 0.5), y: HEIGHT - 4, "text-anchor": "middle" }, it)),
    sides.map((side) =>
      svg("polyline", {
        points: side.strength.map((share, round) => [x(round), y(share)]).join(" "),
        ...stroke(side),
      }),
    ),
  );
}
