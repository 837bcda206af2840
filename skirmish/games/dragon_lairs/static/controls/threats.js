// Where the enemy could strike and shoot in its next turn, as the server works it out.

import { el, fill, svg } from "/static/js/lib/dom.js";
import { percent } from "/static/js/lib/words.js";
import { Latest } from "/static/js/boards/common/latest.js";
import { clipped } from "/static/js/boards/common/shapes.js";
import { circle, line } from "./ranges.js";

/** @import { Scene, ThreatShown, ThreatsPreview } from "../wire.js" */
/** @typedef {import("./controls.js").Controls} Controls */
/** @typedef {import("./plane.js").Point} Point */

/** @type {[name: string, words: string, of: (threat: ThreatShown) => Point[][]][]} Lowest first. */
const GROUNDS = [
  ["moving-shots", "Shots after a move", (it) => it.shots_on_the_move],
  ["shots", "Shots", (it) => (it.shots.length ? [it.shots] : [])],
  ["possible", "Blows on a good roll", (it) => [it.possible]],
  ["sure", "Blows on any roll", (it) => [it.sure]],
];

export class Threats {
  shown = false;
  #layer = svg("g", { class: "threats" });
  #legend = el("aside", { class: "threats-legend", "aria-label": "Threats" });
  #asking = new Latest();
  /** @type {Scene | null} The scene that was last asked about. */
  #scene = null;
  /** @type {ThreatsPreview | null} */
  #told = null;
  /** @type {string | null | undefined} Whose threat is drawn: null for all, undefined for none. */
  #drawn;

  /** @param {Controls} controls */
  constructor(controls) {
    this.controls = controls;
  }

  /** Bring the table up to date. An enemy that is pointed at shows its own threat alone. */
  draw() {
    const { selection, seat } = this.controls;
    if (!this.shown || !selection.open || !seat) return this.clear();
    if (this.#scene !== selection.scene) {
      this.clear();
      this.#scene = selection.scene;
      this.#asking.ask(
        () => seat.preview({ threats: selection.side }),
        (told) => {
          this.#told = told;
          this.draw();
        },
      );
    }
    const pointed = selection.aim?.id ?? "";
    const only = this.#told?.threats[pointed] ? pointed : null;
    if (this.#told && only !== this.#drawn) this.#paint(this.#told, (this.#drawn = only));
  }

  clear() {
    this.#asking.drop();
    this.#scene = this.#told = null;
    this.#drawn = undefined;
    this.#layer.remove();
    this.#legend.remove();
  }

  /**
   * @param {ThreatsPreview} told
   * @param {string | null} only
   */
  #paint(told, only) {
    const { selection, view, places } = this.controls;
    const threats = only ? [told.threats[only]] : Object.values(told.threats);
    const grounds = GROUNDS.map(([name, words, of]) => ({
      name,
      words,
      outlines: threats.flatMap(of),
    })).filter((it) => it.outlines.length);
    const [width, height] = selection.scene.table;
    const table = [
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
    ];
    const exposed = exposures(told, only);
    fill(
      this.#layer,
      hatching(),
      clipped(
        table,
        grounds.map((it) => ground(it.name, it.outlines)),
      ),
      exposed.flatMap(({ id, blow }) => {
        const { at, radius } = selection.figure(id);
        const from = only ? [line([selection.figure(only).at, at], "reaches")] : [];
        return [...from, circle(at, radius + 0.45, blow ? "exposed" : "exposed to-shots")];
      }),
    );
    const blows = exposed.filter((it) => it.blow);
    const likeliest = percent(Math.max(...blows.map((it) => it.blow)));
    const shot = exposed.filter((it) => it.shot).length;
    fill(
      this.#legend,
      el("b", {}, `${only ? selection.figure(only).name : "The enemy"}, next turn`),
      el(
        "ul",
        {},
        grounds.toReversed().map((it) => el("li", { class: it.name }, it.words)),
      ),
      el(
        "p",
        {},
        blows.length > 0 && `Can get to ${blows.length} of yours (at best ${likeliest}). `,
        shot > 0 && `Has a shot at ${shot} of yours.`,
        !exposed.length && "No blow or standing shot gets to any of yours.",
      ),
    );
    view.under.prepend(this.#layer);
    places.stage.append(this.#legend);
  }
}

/**
 * @param {ThreatsPreview} told
 * @param {string | null} only
 */
function exposures({ exposed }, only) {
  return Object.entries(exposed)
    .map(([id, { blows, shots }]) => ({
      id,
      blow: only ? (blows[only] ?? 0) : Math.max(0, ...Object.values(blows)),
      shot: only ? shots.includes(only) : shots.length > 0,
    }))
    .filter((it) => it.blow || it.shot);
}

/**
 * Outlines as one stretch of ground: the fills are opaque and cover the inner edges, and the group
 * is see-through as a whole.
 * @param {string} name
 * @param {Point[][]} outlines
 */
function ground(name, outlines) {
  const d = outlines.map((it) => `M${it.join("L")}Z`).join("");
  return svg("g", { class: name }, svg("path", { d, class: "edge" }), svg("path", { d }));
}

/** Shots are told from blows by pattern as well as by colour. */
function hatching() {
  const tile = { width: 1.2, height: 1.2, patternUnits: "userSpaceOnUse" };
  return svg(
    "pattern",
    { id: "threat-hatching", patternTransform: "rotate(45)", ...tile },
    svg("rect", { width: 1.2, height: 1.2, class: "between" }),
    svg("rect", { width: 0.3, height: 1.2, class: "stripe" }),
  );
}
